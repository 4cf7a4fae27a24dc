#pragma once

#include "art/landscape.hpp"
#include "scene/content_models.hpp"
#include "scene/placing.hpp"
#include "sim/view.hpp"

namespace inglewold {

/// What stays the same from frame to frame in one world, and every part of a scene draws on.
struct Setting {
  Setting(const WorldView& view, const ModelLibrary& all_models)
      : library(all_models), models(*view.content, all_models), landscape(view.land) {}

  const ModelLibrary& library;
  ContentModels models;
  Landscape landscape;
};

/// Chance for the look of whatever is on a tile, the same each time.
inline Random dice_of(Tile tile) {
  return Random{}.at(tile.x, tile.y);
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

/// A ball that holds whatever stands in a chunk, even on a hillside.
inline constexpr float kChunkBallRadiusM = 38;
inline glm::vec3 middle_of_chunk(const Landscape& landscape, Tile chunk) {
  return landscape.point_at(centre_of(TileRect::of_chunk(chunk)));
}

}  // namespace inglewold
