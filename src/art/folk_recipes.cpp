#include "art/appearance.hpp"
#include "art/folk.hpp"
#include "art/folk_parts.hpp"
#include "art/model_recipes.hpp"
#include "art/your_hands.hpp"

namespace inglewold {
namespace {

Cuts cuts_of_part(Slot slot, int choice, Kin kin) {
  const auto each_cut = [](const auto& make) {
    return Cuts{make(kNearCut), make(kMiddlingCut), make(kFarCut)};
  };
  switch (slot) {
    case Slot::kHead:
      return make_folk_head(static_cast<Kin>(choice));
    case Slot::kBody:
      return make_folk_body(static_cast<Legwear>(choice), kin);
    case Slot::kTail:
      return make_folk_tail(static_cast<Kin>(choice));
    case Slot::kOutfit:
      return each_cut([&](Cut cut) { return make_outfit(static_cast<Outfit>(choice), cut); });
    case Slot::kHat:
      return each_cut([&](Cut cut) { return make_hat(static_cast<Hat>(choice), kin, cut); });
    default:
      return each_cut([&](Cut cut) { return make_accessory(static_cast<Accessory>(choice), cut); });
  }
}

/// Paws are coloured by kin, and hats make room for each kin's ears.
ModelRecipe recipe_of_part(Slot slot, int choice) {
  return {.name = std::string(kSlotNames.at(static_cast<std::size_t>(slot))) + "." +
                  std::string(choices_for(slot)[choice]),
          .variants = slot == Slot::kBody || slot == Slot::kHat ? kKinCount : 1,
          .make =
              [slot, choice](int kin) {
                const Cuts cuts = cuts_of_part(slot, choice, static_cast<Kin>(kin));
                return MadeModel{{cuts[kNearCut], cuts[kMiddlingCut], cuts[kFarCut]}};
              },
          .least_apparent_radius = {0.1F, 0.03F, 0}};
}

}  // namespace

void list_folk(ModelRecipes& recipes) {
  recipes.push_back({"villager",
                     kKinCount,
                     [](int kin) { return MadeModel{make_villager(static_cast<Kin>(kin))}; },
                     {0.03F, 0.01F, 0}});
  recipes.push_back({"villager.hat",
                     static_cast<int>(choices_for(Slot::kHat).size()) - 1,
                     [](int variant) { return MadeModel{make_crowds_hat(variant + 1)}; },
                     {0.03F, 0.01F}});
  for (const auto& [name, make] :
       {std::pair("own_arm", &make_own_arm), {"own_axe", &make_own_axe}, {"torch", &make_torch}}) {
    recipes.push_back(
        {.name = name, .make = seeded(make), .least_apparent_radius = {0}, .occluded = false});
  }
  for (int number = 0; number < kSlots; ++number) {
    const auto slot = static_cast<Slot>(number);
    for (int choice = 0; choice < std::ssize(choices_for(slot)); ++choice) {
      if (choices_for(slot)[choice] != "none") {
        recipes.push_back(recipe_of_part(slot, choice));
      }
    }
  }
}

}  // namespace inglewold
