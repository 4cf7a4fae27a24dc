#include "scene/stances.hpp"

#include "sim/fireside.hpp"

namespace inglewold {
namespace {

constexpr int kCellsInATile = 9;
constexpr float kStandingCellM = kTileSizeM / 3;

glm::vec2 own_cell(PersonId id) {
  const Tile cell = kNeighbourSteps[id.index * 3 % kNeighbourSteps.size()];
  return glm::vec2(cell.x, cell.y) * kStandingCellM;
}

glm::vec2 from_the_fire(int place) {
  const Tile offset_cm = fire_place(place).offset_cm;
  return glm::vec2(offset_cm.x, offset_cm.y) / 100.0F;
}

/// Those who talk turn to each other, though never quite away from the fire.
Stance at_the_fire(const Figure& figure, const TileRect& fire, Tick tick) {
  constexpr float kSeatedTurn = 0.68F;
  constexpr float kStandingTurn = 0.9F;
  const glm::vec2 offset = from_the_fire(figure.fire_place);
  float heading = heading_along(-offset).value_or(0);
  if (figure.talk.with) {
    const float to_other =
        heading_along(from_the_fire(figure.talks_to_place) - offset).value_or(heading);
    const bool stays_square =
        fire_place(figure.fire_place).seated && !figure.talk.is_shaking_hands(tick);
    heading +=
        std::remainder(to_other - heading, kTurn) * (stays_square ? kSeatedTurn : kStandingTurn);
  }
  return {heading, centre_of(fire) + offset - centre_of(figure.tile)};
}

/// With their back to the trunk of a tree on a neighbouring tile, if there is one.
std::optional<Stance> under_a_tree(const Figure& figure, const WorldView& view) {
  constexpr float kFromTheTrunkM = 0.85F;
  const TileRect near = TileRect::around(figure.tile, 1);
  for (const Tile chunk : near.chunks().clipped(view.chunks.bounds())) {
    for (const Resource& tree : view.chunks[chunk].resources) {
      if (near.contains(tree.tile) && view.content->resources[tree.kind].is_tree()) {
        const glm::vec2 out = centre_of(figure.tile) - place_of_resource(tree.tile);
        return Stance{heading_along(out), glm::normalize(out) * kFromTheTrunkM - out};
      }
    }
  }
  return std::nullopt;
}

}  // namespace

glm::vec2 Stances::take_cell(Tile tile, glm::vec2 wanted) {
  std::uint16_t& taken = taken_[tile.y % kChunkTiles * kChunkTiles + tile.x % kChunkTiles];
  const auto middle_of = [](unsigned cell) {
    const unsigned row = cell / 3;
    return (glm::vec2(cell % 3, row) - 1.0F) * kStandingCellM;
  };
  const auto cost = [&](unsigned cell) {
    return std::pair((taken & (1U << cell)) != 0, glm::distance(middle_of(cell), wanted));
  };
  unsigned best = 0;
  for (unsigned cell = 1; cell < kCellsInATile; ++cell) {
    best = cost(cell) < cost(best) ? cell : best;
  }
  taken = static_cast<std::uint16_t>(taken | (1U << best));
  return middle_of(best);
}

Stance Stances::at_work(const Figure& figure, const TileRect& subject) {
  constexpr float kArmsLengthM = 1.2F;
  constexpr float kBedFromTheFlamesM = 3.1F;
  const Action action = figure.activity.action;
  const bool is_plant = figure.activity.resource.has_value();
  const glm::vec2 way =
      (is_plant ? place_of_resource(subject.low) : centre_of(subject)) - centre_of(figure.tile);
  if (way == glm::vec2(0)) {
    return {std::nullopt, take_cell(figure.tile, own_cell(figure.id))};
  }
  const glm::vec2 ahead = glm::normalize(way);
  if (is_plant || (action == Action::kSleep && subject.contains(figure.tile))) {
    const glm::vec2 aside = way - ahead * (is_plant ? kArmsLengthM : kBedFromTheFlamesM);
    take_cell(figure.tile, aside);
    return {heading_along(way), aside};
  }
  // Heaps lie against the wall, so a crafter stands back from it.
  const bool in_a_yard = action == Action::kCraft && subject.width() * subject.height() > 1;
  const glm::vec2 aside =
      take_cell(figure.tile, ahead * (in_a_yard ? -kStandingCellM : kStandingCellM));
  return {heading_along(action == Action::kWatch ? -way : way - aside), aside};
}

Stance Stances::of(const Figure& figure) {
  const Action action = figure.activity.action;
  if (figure.activity.indoors) {
    return {};
  }
  if (figure.activity.walking) {
    return {heading_on_path(figure.path, moment_), own_cell(figure.id) / 2.0F};
  }
  if (action == Action::kSitByFire && figure.subject) {
    return at_the_fire(figure, *figure.subject, view_.tick);
  }
  if (action == Action::kSitUnderTree) {
    if (const std::optional<Stance> stance = under_a_tree(figure, view_)) {
      return *stance;
    }
  }
  const bool faces_it = figure.subject && action != Action::kPutDown;
  const TileRect here = TileRect::around(figure.tile, 0);
  return at_work(figure, faces_it ? figure.subject.value_or(here) : here);
}

}  // namespace inglewold
