#include "scene/treads.hpp"

#include "scene/footing.hpp"

namespace inglewold {

glm::vec2 middle_of_the_trails(const CameraPose& pose) {
  constexpr float kFarthestAheadM = 20;
  const glm::vec2 ahead = place_of(pose.target - pose.eye);
  return place_of(pose.eye) +
         ahead * (kFarthestAheadM / std::max(kFarthestAheadM, glm::length(ahead)));
}

void gather_treads(const Setting& setting, const WorldView& view, const CameraPose& pose,
                   const std::optional<glm::vec2>& player, const Figures& figures,
                   const Creatures& creatures, std::vector<Tread>& treads) {
  constexpr float kClearOfTheGrassM = 0.2F;
  constexpr std::uint64_t kOfAPerson = 1ULL << 63U;
  constexpr std::uint64_t kOfACreature = 1ULL << 62U;
  const auto add = [&](std::uint64_t actor, glm::vec2 place) {
    const float raised_m = floor_at(setting, view, place).y - setting.landscape.height_at(place);
    treads.push_back({actor, place, raised_m > kClearOfTheGrassM});
  };
  const auto number_of = [](auto id) { return std::uint64_t{id.index} << 32U | id.generation; };
  treads.clear();
  if (player) {
    add(Tread::kPlayer, *player);
  }
  const glm::vec3 middle = setting.landscape.point_at(middle_of_the_trails(pose));
  for (const Tile chunk :
       chunks_around(middle, TrailField::kSideM / 2).clipped(view.chunks.bounds())) {
    for (const Figure& figure : view.figures_in(chunk)) {
      if (!figure.activity.indoors) {
        add(kOfAPerson | number_of(figure.id), figures.place_of_figure(figure));
      }
    }
    for (const CreatureView& creature : view.creatures_in(chunk)) {
      add(kOfACreature | number_of(creature.id), creatures.place_of_creature(creature));
    }
  }
}

}  // namespace inglewold
