#pragma once

#include <cstdint>
#include <span>

#include "core/grid.hpp"

namespace inglewold {

/// What it costs to cross each tile: kBlocked, or 1 to kMaxTileCost.
using CostGrid = Grid<std::uint8_t>;

inline constexpr std::uint8_t kBlocked = 0;
/// The highest cost at which every distance inside a chunk fits in 16 bits.
inline constexpr int kMaxTileCost = 10;

/// Half the length of a step. 17/12 is the square root of two to within 0.2 %.
inline constexpr int kHalfSide = 12;
inline constexpr int kHalfDiagonal = 17;

inline bool is_open(const CostGrid& costs, Tile tile) {
  return costs.contains(tile) && costs[tile] != kBlocked;
}

/// The one rule of movement, for planners and walkers alike. A step to a neighbour costs its length
/// times the mean cost of the two tiles. It is 0 if a tile is blocked or a corner would be cut.
inline int step_cost(const CostGrid& costs, Tile from, Tile to) {
  if (!is_open(costs, from) || !is_open(costs, to)) {
    return 0;
  }
  const int both = costs[from] + costs[to];
  if (from.x == to.x || from.y == to.y) {
    return both * kHalfSide;
  }
  const bool cuts_corner = costs[{from.x, to.y}] == kBlocked || costs[{to.x, from.y}] == kBlocked;
  return cuts_corner ? 0 : both * kHalfDiagonal;
}

inline int route_cost(const CostGrid& costs, std::span<const Tile> route) {
  int total = 0;
  for (std::size_t i = 1; i < route.size(); ++i) {
    total += step_cost(costs, route[i - 1], route[i]);
  }
  return total;
}

}  // namespace inglewold
