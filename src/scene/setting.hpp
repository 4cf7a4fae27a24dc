#pragma once

#include "art/landscape.hpp"
#include "scene/content_models.hpp"
#include "scene/placing.hpp"
#include "scene/reserved.hpp"
#include "sim/view.hpp"

namespace inglewold {

/// Somebody who plays one clip on the spot, or else an animal that stands there.
struct Performer {
  Appearance appearance;
  Cue cue;
  Placing placing;
  const Model* held = nullptr;
  const Model* load = nullptr;
  const Model* seat = nullptr;
  const Model* beast = nullptr;
};

/// What a staged view shows besides its world.
struct Exhibits {
  struct Shown {
    Prop prop;
    const Model* bare = nullptr;
  };

  std::vector<Shown> props;
  std::vector<Stain> stains;
  std::vector<Performer> performers;
};

/// More than the roads, trees and buildings of the widest page that shows them.
inline constexpr std::size_t kUsualMostPageStains = 16384;

/// What stays the same from frame to frame in one world, and every part of a scene draws on.
struct Setting {
  Setting(const WorldView& view, const ModelLibrary& all_models)
      : stock(all_models), models(*view.content, all_models), landscape(view.land) {}

  StockModels stock;
  ContentModels models;
  Landscape landscape;
  Exhibits exhibits;
  WoodsLook woods;
};

/// Chance for the look of whatever is on a tile, the same each time.
inline Random dice_of(Tile tile) {
  return Random{}.at(tile.x, tile.y);
}

inline std::uint32_t variant_of(Tile tile) {
  return static_cast<std::uint32_t>(dice_of(tile).state);
}

/// How much of the way to its goal something has come that has been settling for some ticks.
inline float share_settled(double ticks, float settling_ticks) {
  return 1 - std::exp(static_cast<float>(std::min(0.0, -ticks)) / settling_ticks);
}

/// The clock of all that is animated. It starts again each midnight, so that a float stays smooth
/// in an old town.
inline float seconds_of_the_day(double moment) {
  return static_cast<float>(std::fmod(moment + kStartOfGame, kTicksPerDay) / kTicksPerSecond);
}

/// Everyone has their own tempo and their own place in it.
inline float own_seconds(PersonId id, float seconds) {
  Random dice = Random{}.at(static_cast<int>(id.index), 0);
  const float tempo = dice.uniform(0.92F, 1.08F);
  return seconds * tempo + dice.uniform(0.0F, 60.0F);
}

inline float own_seconds(CreatureId id, float seconds) {
  return seconds + Random{}.at(static_cast<int>(id.index), 3).uniform(0.0F, 60.0F);
}

/// From 0 as a season begins to 1 as it ends.
inline float share_of_season(Tick tick) {
  return static_cast<float>((tick + kStartOfGame) % kTicksPerSeason) / kTicksPerSeason;
}

/// From 0 for a tree that has just been planted to 1 for a grown one, or for anything else.
inline float share_grown(const WorldView& view, const Resource& resource) {
  const Tick matures = view.content->resources[resource.kind].matures;
  const Tick to_go = std::clamp(resource.ripe_at - view.tick, 0, matures);
  return 1 - static_cast<float>(to_go) / static_cast<float>(std::max(1, matures));
}

/// A tree stands a little off the middle of its tile, or a wood would show its grid.
inline glm::vec2 place_of_resource(Tile tile) {
  constexpr float kOffCentreM = 0.45F;
  Random dice = dice_of(tile + Tile{kMaxMapTiles, 0});
  return centre_of(tile) + place_of(jitter(dice, kOffCentreM));
}

/// The chunks, on the map or off it, within a distance of a point.
inline TileRect chunks_around(const glm::vec3& point, float distance_m) {
  return TileRect::spanning(tile_under(place_of(point) - distance_m),
                            tile_under(place_of(point) + distance_m))
      .chunks();
}

/// The most that chunks_around gives each way.
inline int chunks_across(float distance_m) {
  return static_cast<int>(2 * distance_m / kChunkSizeM) + 2;
}

/// A ball that holds whatever stands in a chunk, even on a hillside.
inline constexpr float kChunkBallRadiusM = 38;
inline glm::vec3 middle_of_chunk(const Landscape& landscape, Tile chunk) {
  return landscape.point_at(centre_of(TileRect::of_chunk(chunk)));
}

}  // namespace inglewold
