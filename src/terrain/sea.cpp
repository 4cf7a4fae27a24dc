#include "terrain/sea.hpp"

#include "terrain/lakes.hpp"

namespace inglewold {
namespace {

/// All that is no higher than 0 and can be reached from the edge.
Grid<std::uint8_t> flat_from_the_edge(const Land& land) {
  Grid<std::uint8_t> flat(land.tiles.size());
  std::vector<Tile> waiting;
  const auto reach = [&](Tile tile) {
    if (flat[tile] == 0 && land.tiles[tile].height_cm <= 0) {
      flat[tile] = 1;
      waiting.push_back(tile);
    }
  };
  for_each_on_rim(flat.bounds(), reach);
  while (!waiting.empty()) {
    const Tile tile = waiting.back();
    waiting.pop_back();
    for (const Tile near : TileRect::around(tile, 1).clipped(flat.bounds())) {
      reach(near);
    }
  }
  return flat;
}

/// The share of sea round a tile, in hundredths. Blurring it so takes the teeth out of the coast.
int sea_round(const Grid<std::uint8_t>& sea, Tile tile, int reach) {
  int count = 0;
  for (const Tile near : TileRect::around(tile, reach)) {
    count += sea.clamped(near);
  }
  return 100 * count / ((2 * reach + 1) * (2 * reach + 1));
}

}  // namespace

bool add_sea(Land& land) {
  constexpr int kLevelCm = -kIncisionCm;
  constexpr int kLeastPercentOfTheMap = 4;
  constexpr int kMostPercentOfTheMap = 80;
  const Grid<std::uint8_t> sea = flat_from_the_edge(land);
  const auto tiles = std::ranges::count(sea.cells(), 1);
  if (100 * tiles < kLeastPercentOfTheMap * std::ssize(sea.cells()) ||
      100 * tiles > kMostPercentOfTheMap * std::ssize(sea.cells())) {
    return false;
  }
  for (const Tile tile : sea.bounds()) {
    if (const int near = sea_round(sea, tile, 2); near > 0) {
      LandTile& ground = land.tiles.edit(tile);
      const int offshore = std::max(0, sea_round(sea, tile, 5) - 60);
      ground.height_cm -= near * near / 110 + 5 * offshore * sea[tile];
      if (sea[tile] != 0 || !ground.is_by_water()) {
        ground.water_cm = kLevelCm;
        ground.current_east = 0;
        ground.current_south = 0;
      }
    }
  }
  return true;
}

}  // namespace inglewold
