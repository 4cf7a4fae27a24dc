#pragma once

#include "reference.hpp"

namespace inglewold {

// Kinds of map on which a way round by a portal costs the most.

inline void fill_area(CostGrid& costs, const TileRect& area, int cost) {
  for (const Tile tile : area.clipped(costs.bounds())) {
    costs[tile] = static_cast<std::uint8_t>(cost);
  }
}

/// Passages from one to six tiles wide, with some loops.
inline CostGrid any_maze(Random& random, Tile size) {
  const int passage = random.between(1, 6);
  const int pitch = passage + random.between(1, 3);
  const int shift = random.below(pitch);
  CostGrid costs(size, kBlocked);
  for (const Tile room : TileRect{{}, {size.x / pitch + 2, size.y / pitch + 2}}) {
    const Tile corner = room * pitch - Tile{shift, shift};
    const int ways = random.below(5);
    if (ways != 0 && ways != 1) {
      fill_area(costs, {corner, corner + Tile{pitch, passage}}, 1);
    }
    if (ways != 2 && ways != 3) {
      fill_area(costs, {corner, corner + Tile{passage, pitch}}, 1);
    }
  }
  return costs;
}

inline CostGrid any_winding_roads(Random& random, Tile size) {
  CostGrid costs(size, static_cast<std::uint8_t>(random.between(2, kMaxTileCost)));
  for (int roads = size.x * size.y / 700; roads > 0; --roads) {
    Tile tile = any_tile(costs, random);
    for (int step = 0, heading = random.below(8); step < 100; ++step) {
      fill_area(costs, TileRect::around(tile, 0), 1);
      heading = (heading + (random.below(4) == 0 ? random.between(7, 9) : 0)) % 8;
      tile = tile + kNeighbourSteps[heading];
    }
  }
  return costs;
}

/// Rectangles of every cost, and blocked ones.
inline CostGrid any_patchwork(Random& random, Tile size) {
  CostGrid costs(size, 1);
  const int widest = random.between(1, 16);
  for (int patches = size.x * size.y / widest / widest; patches > 0; --patches) {
    const Tile corner = any_tile(costs, random);
    const Tile far = corner + any_tile(CostGrid({widest, widest}), random);
    fill_area(costs, TileRect::spanning(corner, far), random.between(kBlocked, kMaxTileCost));
  }
  return costs;
}

/// A street along every line between chunks, which shows nothing of the doors a little way off it.
inline CostGrid any_courtyards(Random& random, Tile size) {
  CostGrid costs(size, 1);
  const int set_back = random.between(1, 4);
  const int wall = random.below(2) * kMaxTileCost;
  for (const Tile chunk : costs.bounds().chunks()) {
    const TileRect walls =
        TileRect{chunk * kChunkTiles, (chunk + Tile{1, 1}) * kChunkTiles + Tile{1, 1}}.grown(
            -set_back);
    fill_area(costs, walls, wall);
    fill_area(costs, walls.grown(-1), 1);
    const Tile door = walls.low + Tile{1, 1} +
                      any_tile(CostGrid({walls.width() - 2, walls.height() - 2}), random);
    fill_area(costs, {{walls.low.x, door.y}, {walls.high.x, door.y + 1}}, 1);
    fill_area(costs, {{door.x, walls.low.y}, {door.x + 1, walls.high.y}}, 1);
  }
  return costs;
}

}  // namespace inglewold
