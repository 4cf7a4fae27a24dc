#include "game/earshot_of.hpp"

#include "frame/wind.hpp"

namespace inglewold {
namespace {

float speed_of_the_water(const LandTile& ground) {
  const glm::vec2 current(ground.current_east, ground.current_south);
  return ground.is_wet() ? glm::length(current) * static_cast<float>(kCurrentUnit) : 0;
}

struct Riffle : RunningWater {
  glm::vec2 downstream{0};
};

/// Of the tiles that run and that pass a test.
template <class Test>
std::optional<Riffle> nearest_running_water(const Land& land, const glm::vec3& point, float reach_m,
                                            Test passes) {
  constexpr float kSlowestHeardMPerS = 0.1F;
  constexpr float kOrdinaryMPerS = 0.7F;
  constexpr float kMostFlow = 2.2F;
  const glm::vec2 place = place_of(point);
  std::optional<Riffle> nearest;
  for (const Tile tile :
       TileRect::spanning(tile_under(place - reach_m), tile_under(place + reach_m))
           .clipped(land.tiles.bounds())) {
    const LandTile& ground = land.tiles[tile];
    const float m_per_s = speed_of_the_water(ground);
    if (m_per_s < kSlowestHeardMPerS) {
      continue;
    }
    const glm::vec2 edge =
        glm::clamp(place, centre_of(tile) - kTileSizeM / 2, centre_of(tile) + kTileSizeM / 2);
    const glm::vec3 water(edge.x, static_cast<float>(ground.water_cm) / 100, edge.y);
    if (const float distance_m = glm::distance(water, point);
        distance_m < reach_m && passes(water)) {
      reach_m = distance_m;
      nearest = {{water, std::min(kMostFlow, m_per_s / kOrdinaryMPerS)},
                 {ground.current_east, ground.current_south}};
    }
  }
  return nearest;
}

struct WoodsAround {
  float trees = 0;
  float conifers = 0;
};

WoodsAround woods_around(const Landscape& landscape, glm::vec2 place) {
  constexpr int kGlances = 12;
  WoodsAround woods;
  for (int glance = 0; glance < kGlances; ++glance) {
    const float out_m = glance % 2 == 0 ? 8 : 24;
    const GroundSample ground = landscape.sample(
        place + place_of(heading_vector(kTurn * index_share(glance, kGlances))) * out_m);
    woods.trees += ground.woodland / kGlances;
    woods.conifers += ground.woodland * ground.conifers / kGlances;
  }
  return woods;
}

}  // namespace

Ears ears_of(const Camera& camera, const Landscape& landscape, bool hears_its_target) {
  constexpr float kHearsAllUnderM = 15;
  constexpr float kHearsOnlyWindM = 200;
  // Some of the way back to the eye, so that it hears more of a wider view, and none of it close.
  constexpr float kStandsBack = 0.07F;
  const CameraPose& pose = camera.pose;
  const float off_m = hears_its_target ? glm::distance(pose.eye, pose.target)
                                       : pose.eye.y - landscape.height_at(place_of(pose.eye));
  const float left = 1 - glm::smoothstep(kHearsAllUnderM, kHearsOnlyWindM, off_m);
  return {hears_its_target ? glm::mix(pose.target, pose.eye, kStandsBack) : pose.eye, camera.right,
          left * left};
}

std::array<std::optional<RunningWater>, 2> running_water_near(const Land& land,
                                                              const glm::vec3& point,
                                                              float reach_m) {
  constexpr float kFurtherAlongM = 10;
  const std::optional<Riffle> nearest =
      nearest_running_water(land, point, reach_m, [](const glm::vec3& /*water*/) { return true; });
  if (!nearest) {
    return {};
  }
  // Always upstream where there is any, or it would swing from side to side on a straight reach.
  const auto further = [&](bool only_upstream) {
    return nearest_running_water(land, point, reach_m, [&](const glm::vec3& water) {
      const glm::vec2 along = place_of(water - nearest->point);
      return glm::length(along) > kFurtherAlongM &&
             (!only_upstream || glm::dot(along, nearest->downstream) <= 0);
    });
  };
  const std::optional<Riffle> upstream = further(true);
  return {nearest, upstream ? upstream : further(false)};
}

Earshot earshot_of(const Ears& ears, const Landscape& landscape, const Outdoors& outdoors,
                   double moment, float hour) {
  constexpr float kGustsApartM = 10;
  const glm::vec2 place = place_of(ears.point);
  const WoodsAround woods = woods_around(landscape, place);
  const float wind = glm::length(outdoors.wind);
  const auto gust_to_the = [&](float side) {
    return gust_at(place + place_of(ears.right) * (side * kGustsApartM / 2),
                   seconds_of_the_day(moment), place_of(outdoors.wind) / std::max(1e-3F, wind));
  };
  const float in_leaf = (woods.trees - woods.conifers) * (1 - outdoors.season.bare);
  return {.ears = ears,
          .hour = hour,
          .season = static_cast<TimeOfYear>(season_at(static_cast<Tick>(moment))),
          .wind = wind,
          .gusts = {gust_to_the(-1), gust_to_the(1)},
          .leaves =
              std::min(1.0F, 0.25F * (1 - outdoors.season.snow) + in_leaf + 0.4F * woods.conifers),
          .rain = outdoors.rain,
          .pines = glm::smoothstep(0.1F, 0.6F, woods.conifers),
          .open = 1 - glm::smoothstep(0.0F, 0.3F, woods.trees),
          .wildlife = 1,
          .has_music = true};
}

}  // namespace inglewold
