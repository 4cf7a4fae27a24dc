#include "scene/stances.hpp"

#include "art/camp_props.hpp"
#include "scene/structures.hpp"
#include "sim/fireside.hpp"

namespace inglewold {
namespace {

constexpr int kCellsInATile = 9;
constexpr float kStandingCellM = kTileSizeM / 3;

glm::vec2 own_cell(PersonId id) {
  const Tile cell = kNeighbourSteps[id.index * 3 % kNeighbourSteps.size()];
  return glm::vec2(cell.x, cell.y) * kStandingCellM;
}

/// A pair leave room for their muzzles and hands. A sitter slides along the log to somebody who
/// stands at its end, so that those two are plainly together.
glm::vec2 place_in_a_talk(int place, int others_place) {
  constexpr float kSlidesM = 0.25F;
  constexpr float kApartM = 1.04F;
  const bool sits = fire_place(place).seated;
  if (sits == fire_place(others_place).seated) {
    return (from_the_fire(place) + from_the_fire(others_place)) / 2.0F +
           glm::normalize(from_the_fire(place) - from_the_fire(others_place)) * (kApartM / 2);
  }
  const glm::vec2 seat = from_the_fire(sits ? place : others_place);
  const glm::vec2 corner = from_the_fire(sits ? others_place : place);
  const glm::vec2 along_the_log =
      std::abs(seat.x) < std::abs(seat.y) ? glm::vec2(1, 0) : glm::vec2(0, 1);
  const glm::vec2 slid = seat + glm::sign(seat) * along_the_log * kSlidesM;
  return sits ? slid : slid + glm::normalize(corner - slid) * kApartM;
}

/// Those who talk turn to each other, and look each other in the face. A log is in the way of a
/// sitter's legs, so their chest and head turn the further.
Stance at_the_fire(const Figure& figure, const TileRect& fire, Tick tick) {
  constexpr float kFarthestGlance = 1.2F;
  /// They would rub noses otherwise, and show the fire nothing but their cheeks.
  constexpr float kLookPastRadians = 0.16F;
  const glm::vec2 offset = figure.talk.with
                               ? place_in_a_talk(figure.fire_place, figure.talks_to_place)
                               : from_the_fire(figure.fire_place);
  const float to_the_fire = heading_along(-offset).value_or(0);
  const glm::vec2 aside = centre_of(fire) + offset - centre_of(figure.tile);
  if (!figure.talk.with) {
    return {to_the_fire, aside};
  }
  const float to_other = std::remainder(
      heading_along(way_to_partner(figure)).value_or(to_the_fire) - to_the_fire, kTurn);
  const float turned_share = (fire_place(figure.fire_place).seated ? 0.5F : 0.78F) +
                             (figure.talk.is_shaking_hands(tick) ? 0.2F : 0);
  const float left_to_turn =
      std::max(0.0F, std::abs(to_other) * (1 - turned_share) - kLookPastRadians);
  return {to_the_fire + to_other * turned_share, aside,
          std::copysign(std::min(left_to_turn, kFarthestGlance), to_other)};
}

/// A little way in over the threshold.
Stance indoors(const Setting& setting, const WorldView& view, const Figure& figure) {
  constexpr glm::vec3 kInwards{0, 0, -0.55F};
  const BuildingView* home = figure.subject ? view.building_at(figure.subject->low) : nullptr;
  if (home == nullptr) {
    return {};
  }
  const std::optional<glm::vec3>& entrance = setting.models[home->building.kind].finished->entrance;
  const Placing placing =
      building_placing(setting.landscape, home->footprint.tiles, home->building.facing);
  return {std::nullopt,
          entrance ? place_of(placing.position + turned(*entrance + kInwards, placing.heading)) -
                         centre_of(figure.tile)
                   : glm::vec2(0)};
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

glm::vec2 way_to_partner(const Figure& figure) {
  return place_in_a_talk(figure.talks_to_place, figure.fire_place) -
         place_in_a_talk(figure.fire_place, figure.talks_to_place);
}

float eye_height_at_the_fire_m(int place, float scale) {
  constexpr float kOverTheSeatM = 0.84F;
  return fire_place(place).seated ? kSeatHeightM + kOverTheSeatM * scale
                                  : joint_of(Bone::kEyes).y * scale;
}

glm::vec2 from_the_fire(int place) {
  const Tile offset_cm = fire_place(place).offset_cm;
  return glm::vec2(offset_cm.x, offset_cm.y) / 100.0F;
}

Stance minding_the_player(Stance stance, const Figure& figure, double moment, glm::vec2 player) {
  constexpr float kNoticesWithinM = 5;
  constexpr float kKeepsOffM = 1.25F;
  constexpr float kFarthestTurnOfTheHead = 1.2F;
  const Action action = figure.activity.action;
  const glm::vec2 to_player = player - place_on_path(figure.path, moment) - stance.aside;
  const float apart_m = glm::length(to_player);
  const bool is_at_rest = !figure.activity.walking;
  if (apart_m > kNoticesWithinM || figure.activity.indoors ||
      (is_at_rest && action == Action::kSleep)) {
    return stance;
  }
  const float towards = heading_along(to_player).value_or(0);
  const bool is_idle = is_at_rest && action >= Action::kStroll;
  stance.heading = is_idle ? towards : stance.heading.value_or(towards);
  const float turn = std::remainder(towards - stance.heading.value_or(towards), kTurn);
  // Nobody turns their head for someone who is behind them.
  const float heed = glm::smoothstep(kNoticesWithinM, 0.7F * kNoticesWithinM, apart_m) *
                     glm::smoothstep(2.4F, 1.8F, std::abs(turn));
  stance.looks_aside = glm::mix(
      stance.looks_aside, glm::clamp(turn, -kFarthestTurnOfTheHead, kFarthestTurnOfTheHead), heed);

  if (is_on_the_move(figure.path)) {
    // Sideways and in good time, or they would be pushed back along their own way.
    const glm::vec2 left = place_of(heading_vector(stance.heading.value_or(0) + kTurn / 4));
    const float beside_m = glm::dot(to_player, left);
    const float step_m = std::max(0.0F, kKeepsOffM - std::abs(beside_m)) *
                         glm::smoothstep(kNoticesWithinM, 0.5F * kNoticesWithinM, apart_m);
    stance.aside += left * (beside_m >= 0 ? -step_m : step_m);
  } else if (action != Action::kSitByFire && action != Action::kSitUnderTree) {
    stance.aside -= place_of(heading_vector(towards)) * std::max(0.0F, kKeepsOffM - apart_m);
  }
  return stance;
}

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
    return indoors(setting_, view_, figure);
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
