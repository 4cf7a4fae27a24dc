#include "scene/likeness.hpp"

#include "art/folk_colours.hpp"

namespace inglewold {
namespace {

enum class Gene : std::uint8_t {
  kKin,
  kCoat,
  kFrame,
  kStoutness,
  kFeatures,
  kLimbs,
  kColours,
  kTaste
};

Random dice_of_gene(std::uint64_t heritage, Gene gene) {
  const auto byte = static_cast<int>((heritage >> (8U * static_cast<unsigned>(gene))) & 0xffU);
  return Random{}.at(byte, static_cast<int>(gene));
}

template <class Choices>
auto one_of(const Choices& choices, Random& dice) {
  return choices[dice.below(static_cast<int>(choices.size()))];
}

void dress_to_taste(Random dice, Appearance& appearance) {
  constexpr std::array kOutfits{"tunic", "jerkin", "dress", "waistcoat", "dress"};
  constexpr std::array kHats{"none", "none", "none", "cap", "wreath", "kerchief"};
  constexpr std::array kAccessories{"none",     "scarf", "scarf",     "satchel",
                                    "necklace", "shawl", "spectacles"};
  appearance[Slot::kOutfit] = part_named(Slot::kOutfit, one_of(kOutfits, dice));
  appearance[Slot::kHat] = part_named(Slot::kHat, one_of(kHats, dice));
  appearance[Slot::kAccessory] = part_named(Slot::kAccessory, one_of(kAccessories, dice));
}

}  // namespace

Appearance inborn_appearance(std::uint64_t heritage) {
  const auto gene = [heritage](Gene which) { return dice_of_gene(heritage, which); };
  Appearance appearance;
  appearance[Slot::kHead] = appearance[Slot::kTail] = gene(Gene::kKin).below(kKinCount);
  Random coat = gene(Gene::kCoat);
  const auto [fur, markings] = one_of(coats_of(appearance.kin()), coat);
  appearance.fur = fur;
  appearance.markings = markings;
  Random frame = gene(Gene::kFrame);
  appearance[Slot::kBody] = frame.below(static_cast<int>(choices_for(Slot::kBody).size()));
  appearance.stature = frame.uniform(-1.0F, 1.0F);
  const glm::vec3 features = [&] {
    Random dice = gene(Gene::kFeatures);
    return jitter(dice, 0.7F);
  }();
  const glm::vec3 limbs = [&] {
    Random dice = gene(Gene::kLimbs);
    return jitter(dice, 0.7F);
  }();
  appearance.build = {.head = 0.7F * features.x,
                      .legs = limbs.x,
                      .arms = limbs.y,
                      .stoutness = gene(Gene::kStoutness).uniform(-0.8F, 1.0F),
                      .ears = features.y,
                      .tail = features.z};
  Random colours = gene(Gene::kColours);
  appearance.cloth = one_of(cloth_colours(), colours);
  appearance.trim = one_of(trim_colours(), colours);
  dress_to_taste(gene(Gene::kTaste), appearance);
  return appearance;
}

Appearance appearance_of(const Figure& figure, const ContentModels& models) {
  /// A little of their own colour is left, so that no two of a trade are quite alike.
  constexpr float kTradesShareOfTheTint = 0.8F;
  Appearance appearance = inborn_appearance(figure.heritage);
  if (figure.calling) {
    const TradeDress& dress = models.dress_of(*figure.calling);
    appearance[Slot::kOutfit] = dress.outfit.value_or(appearance[Slot::kOutfit]);
    appearance[Slot::kHat] = dress.hat.value_or(appearance[Slot::kHat]);
    appearance.cloth =
        glm::mix(appearance.cloth, dress.tint.value_or(appearance.cloth), kTradesShareOfTheTint);
  }
  return appearance;
}

Likeness at_age(Appearance appearance, int age, const LifeRules& life) {
  constexpr float kInfantScale = 0.52F;
  constexpr Colour kHoary{0.8F, 0.79F, 0.78F};
  const auto years = static_cast<float>(age);
  const float young = 1 - std::min(1.0F, years / static_cast<float>(std::max(1, life.adult_age)));
  const auto shortest_life = static_cast<float>(std::max(1, life.shortest_life));
  const float old = glm::smoothstep(0.75F * shortest_life, 1.1F * shortest_life, years);
  const float babyish = std::sqrt(young);
  Build& build = appearance.build;
  build.head = glm::mix(build.head, 1.0F, babyish);
  build.legs = glm::mix(build.legs, -1.0F, babyish);
  build.stoutness *= 1 - 0.6F * babyish;
  appearance.fur = glm::mix(appearance.fur, kHoary, 0.55F * old);
  return {
      appearance,
      (1 + 0.08F * appearance.stature) * glm::mix(1.0F, kInfantScale, young) * (1 - 0.04F * old),
      old};
}

}  // namespace inglewold
