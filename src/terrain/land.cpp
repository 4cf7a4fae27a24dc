#include "terrain/land.hpp"

#include <algorithm>

#include "core/assert.hpp"

namespace inglewold {

const Landmark* Land::landmark(LandmarkName name) const {
  const auto found = std::ranges::find(landmarks, name, &Landmark::name);
  return found == landmarks.end() ? nullptr : &*found;
}

std::optional<Tile> Land::find(LandmarkName name) const {
  const Landmark* found = landmark(name);
  return found == nullptr ? std::nullopt : std::optional(found->tile);
}

Tile Land::camp() const {
  const Landmark* found = landmark(LandmarkName::kCamp);
  INGLEWOLD_ASSERT(found != nullptr);
  return found->tile;
}

int steepest_drop_cm(const Land& land, Tile tile) {
  const int height = land.tiles[tile].height_cm;
  int lowest = height;
  for (const Tile neighbour : TileRect::around(tile, 1).clipped(land.tiles.bounds())) {
    lowest = std::min(lowest, land.tiles[neighbour].height_cm);
  }
  return height - lowest;
}

bool is_walkable(const Land& land, Tile tile) {
  const LandTile& here = land.tiles[tile];
  const auto is_too_far_a_step = [&](Tile neighbour) {
    const LandTile& there = land.tiles[neighbour];
    return here.height_cm - there.height_cm > kWalkableStepCm ||
           (there.is_bridged() && there.floor_cm() - here.height_cm > kWalkableStepCm);
  };
  return here.is_bridged() ||
         (here.depth_cm() <= kWadingDepthCm &&
          !any_tile_in(TileRect::around(tile, 1).clipped(land.tiles.bounds()), is_too_far_a_step));
}

}  // namespace inglewold
