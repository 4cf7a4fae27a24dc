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
///
/// This form is for a step that is known to stay on the map. It goes `ahead` along one axis and
/// `aside` along the other, which may be 0; both are offsets from a tile's place in the grid.
inline int step_cost_at(const std::uint8_t* from, std::ptrdiff_t ahead, std::ptrdiff_t aside) {
  const int both = from[0] + from[ahead + aside];
  const bool open = from[0] * from[ahead] * from[aside] * from[ahead + aside] != kBlocked;
  const int half_length = aside == 0 ? kHalfSide : kHalfDiagonal;
  return open ? both * half_length : 0;
}

inline int step_cost(const CostGrid& costs, Tile from, Tile to) {
  if (!costs.contains(from) || !costs.contains(to)) {
    return 0;
  }
  const std::ptrdiff_t east = to.x - from.x;
  const std::ptrdiff_t south = costs.offset_of({0, to.y - from.y});
  return east == 0 ? step_cost_at(&costs[from], south, 0) : step_cost_at(&costs[from], east, south);
}

/// From one tile to another with nothing in the way, where every tile costs 1.
inline int open_ground_cost(Tile from, Tile to) {
  const int across = std::abs(from.x - to.x);
  const int down = std::abs(from.y - to.y);
  return 2 * (kHalfSide * std::abs(across - down) + kHalfDiagonal * std::min(across, down));
}

inline int route_cost(const CostGrid& costs, std::span<const Tile> route) {
  int total = 0;
  for (std::size_t i = 1; i < route.size(); ++i) {
    total += step_cost(costs, route[i - 1], route[i]);
  }
  return total;
}

}  // namespace inglewold
