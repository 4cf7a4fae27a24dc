#include "terrain/land.hpp"

#include <algorithm>

#include "core/assert.hpp"

namespace inglewold {

std::optional<Tile> Land::find(LandmarkName name) const {
  const auto found = std::ranges::find(landmarks, name, &Landmark::name);
  return found == landmarks.end() ? std::nullopt : std::optional(found->tile);
}

Tile Land::camp() const {
  const auto found = std::ranges::find(landmarks, LandmarkName::kCamp, &Landmark::name);
  INGLEWOLD_ASSERT(found != landmarks.end());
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

}  // namespace inglewold
