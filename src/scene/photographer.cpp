#include "scene/photographer.hpp"

namespace inglewold {
namespace {

float heading_of_the_usual_morning() {
  constexpr float kMorningHour = 8.5F;
  const glm::vec3 to_sun = luminary_at(kMorningHour).to_light;
  return std::atan2(to_sun.x, to_sun.z);
}

/// Adds a thing to a vista, and says how much it shows in the middle distance. `bulk` is 1 for a
/// trunk.
float note_in_the_view(glm::vec2 thing, float radius_m, float bulk, const Standpoint& from,
                       Vista& vista) {
  constexpr float kClearOfTrunksM = 3.3F;  // And of the young growth at their feet.
  constexpr float kSpreadOfTheView = 0.75F;
  const float span_m = glm::distance(thing, from.place) - radius_m;
  const float along_m = glm::dot(thing - from.place, from.ahead);
  const float aside_m = glm::length(thing - from.place - from.ahead * along_m) - radius_m;
  vista.is_cramped |= span_m < kClearOfTrunksM;
  if (along_m < 0 || aside_m > kSpreadOfTheView * along_m + 2) {
    return 0;
  }
  vista.at_hand = std::max(vista.at_hand, 1 - glm::smoothstep(4.0F, 6.5F, span_m));
  const float central = 1 - 0.8F * glm::smoothstep(1.5F, 4.5F, aside_m);
  vista.in_the_way += bulk * central * (1 - glm::smoothstep(4.0F, 8.0F, span_m));
  return 1 - glm::smoothstep(10.0F, 36.0F, span_m);
}

/// 1 at a spot, and 0 from `reach_m` away.
float nearness_to(glm::vec2 spot, float reach_m, glm::vec2 trunk) {
  return 1 - glm::smoothstep(reach_m / 2, reach_m, glm::distance(trunk, spot));
}

/// Scrub may grow on a crag.
bool is_by_a_crag_or_the_edge(const Land& land, Tile tile) {
  return any_tile_in(TileRect::around(tile, 1),
                     [&](Tile near) { return !land.tiles.contains(near) || is_cliff(land, near); });
}

}  // namespace

/// A little to one side of the valley's head, so that the light is not dead ahead.
float heading_of_the_morning(const Land& land) {
  constexpr float kAside = 0.22F;
  const std::optional<Tile> pond = land.find(LandmarkName::kPond);
  const std::optional<Tile> spring = land.find(LandmarkName::kSpring);
  if (!pond || !spring || pond == spring) {
    return heading_of_the_usual_morning();
  }
  const glm::vec2 way = centre_of(*spring) - centre_of(*pond);
  return std::atan2(way.x, way.y) + kAside;
}

float turn_for_mornings_upstream(const Land& land) {
  return heading_of_the_morning(land) - heading_of_the_usual_morning();
}

Photographer::Photographer(const WorldView& view, const Landscape& landscape)
    : view_(view), landscape_(landscape), morning_(heading_of_the_morning(view.land)) {}

std::vector<Standpoint> Photographer::standpoints_round(Tile middle, int reach_tiles) const {
  std::vector<Standpoint> standpoints;
  for (const Tile tile : TileRect::around(middle, reach_tiles).clipped(view_.land.tiles.bounds())) {
    const float turn = (tile.x + tile.y) % 2 == 0 ? 0.3F : -0.3F;
    standpoints.push_back({centre_of(tile), place_of(heading_vector(morning_ + turn))});
  }
  return standpoints;
}

Vista Photographer::vista_from(const Standpoint& from) const {
  constexpr float kBulkOfABush = 3;  // Its crown is where a grown tree has only its trunk.
  constexpr float kCrownsHideTheSunAtM = 24;
  Vista vista{.is_cramped = is_by_a_crag_or_the_edge(view_.land, tile_under(from.place)) ||
                            landscape_.sample(from.place).depth_m > -0.5F,
              .in_the_way = unevenness_before(from),
              .sunward = glm::dot(from.ahead, place_of(heading_vector(morning_)))};
  const glm::vec2 under_the_sun =
      from.place + place_of(heading_vector(morning_)) * kCrownsHideTheSunAtM;
  const glm::vec2 middle = from.place + from.ahead * (kChunkSizeM / 2);
  for (const Tile at :
       chunks_around({middle.x, 0, middle.y}, kChunkSizeM).clipped(view_.chunks.bounds())) {
    for (const Resource& resource : view_.chunks[at].resources) {
      const glm::vec2 place = place_of_resource(resource.tile);
      const bool is_tree = view_.content->resources[resource.kind].is_tree();
      const bool is_grown = is_tree && resource.ripe_at <= view_.tick;
      const float shown = note_in_the_view(place, 0, is_grown ? 1 : kBulkOfABush, from, vista);
      vista.near_trees += is_tree ? 0.08F * shown : 0;
      if (is_grown) {
        vista.overhead += 0.2F * nearness_to(from.place + from.ahead * 9.0F, 10, place);
        vista.before_the_sun += 0.7F * nearness_to(under_the_sun, 5, place);
      }
    }
    for (const Figure& figure : view_.figures_in(at)) {
      Vista passing;  // Somebody may walk by a standpoint without spoiling it.
      const float shown = note_in_the_view(centre_of(figure.tile), kTileSizeM, 0, from, passing);
      vista.village += figure.activity.indoors ? 0 : 2 * shown;
    }
    for (const BuildingView& seen : view_.chunks[at].buildings) {
      const glm::vec2 place = centre_of(seen.footprint.tiles);
      if (view_.content->buildings[seen.building.kind].is_fire()) {
        vista.is_cramped |= glm::distance(place, from.place) < 4 * kTileSizeM;
      } else {
        vista.village += note_in_the_view(place, 2 * kTileSizeM, 1, from, vista);
      }
    }
  }
  return vista;
}

void Photographer::offer(const Vista& vista, float worth, const CameraPose& pose) {
  worth -= vista.in_the_way;
  if (!vista.is_cramped && (!best_ || worth > best_worth_)) {
    best_ = pose;
    best_worth_ = worth;
  }
}

CameraPose Photographer::standing_at(const Standpoint& from, float eye_m, float looks_up) const {
  constexpr float kFovDegrees = 50;
  constexpr float kLooksAheadByM = 12;
  const glm::vec3 eye = landscape_.point_at(from.place) + kUp * eye_m;
  glm::vec3 target = landscape_.point_at(from.place + from.ahead * kLooksAheadByM) + kUp * eye_m;
  target.y = glm::mix(eye.y, target.y, 0.6F) + looks_up * kLooksAheadByM;
  return {eye, target, kFovDegrees};
}

/// A bank in the face hides everything, and a drop leaves no foreground.
float Photographer::unevenness_before(const Standpoint& from) const {
  float sum = 0;
  for (const float span_m : {5.0F, 12.0F, 30.0F}) {
    const float slope = (landscape_.height_at(from.place + from.ahead * span_m) -
                         landscape_.height_at(from.place)) /
                        span_m;
    sum += 3 * std::max(0.0F, std::abs(slope) - 0.06F);
  }
  return sum;
}

}  // namespace inglewold
