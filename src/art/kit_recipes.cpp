#include "art/kit_recipes.hpp"

namespace inglewold {
namespace {

constexpr std::array kKitLevels{kit::Lod::kClosest, kit::Lod::kClose, kit::Lod::kFine,
                                kit::Lod::kCoarse, kit::Lod::kDistant};

MadeModel make_with_kit(const kit::Part& part, const KitOrder& order, int variant) {
  MadeModel made;
  for (std::size_t level = 0; level < order.least_apparent_radius.size(); ++level) {
    kit::Work work{.random = stream_of(variant),
                   .lod = kKitLevels.at(static_cast<std::size_t>(order.finest) + level),
                   .progress = order.progress,
                   .variant = variant,
                   .lavish = order.lavish && level == 0};
    part(work);
    if (order.grounded_m > 0) {
      ground_mesh(work.mesh, order.grounded_m);
    }
    made.levels.push_back(std::move(work.mesh));
    made.chimney = work.chimney;
    made.hub = work.hub;
    made.entrance = work.entrance;
  }
  return made;
}

}  // namespace

ModelRecipe from_kit(std::string name, const kit::Part& part, const KitOrder& order) {
  return {.name = std::move(name),
          .variants = order.variants,
          .make = [part, order](int variant) { return make_with_kit(part, order, variant); },
          .least_apparent_radius = order.least_apparent_radius,
          .lavish_levels = order.lavish ? 1 : 0};
}

void list_parts(ModelRecipes& recipes, const KitOrder& order,
                std::initializer_list<NamedPart> parts) {
  for (const auto& [name, part] : parts) {
    recipes.push_back(from_kit(name, part, order));
  }
}

}  // namespace inglewold
