#pragma once

#include <queue>
#include <utility>
#include <vector>

#include "core/random.hpp"
#include "nav/cost_grid.hpp"

namespace inglewold {

/// The best cost by plain A* over the tiles, or -1.
inline int best_cost(const CostGrid& costs, Tile start, Tile goal) {
  const auto at_least = [&](Tile tile) { return 2 * kHalfSide * steps_between(tile, goal); };
  Grid<int> best(costs.size(), -1);
  std::priority_queue<std::pair<int, Tile>> open;
  if (is_open(costs, start)) {
    best[start] = 0;
    open.emplace(-at_least(start), start);
  }
  while (!open.empty() && open.top().second != goal) {
    const Tile tile = open.top().second;
    open.pop();
    for (const Tile step : kNeighbourSteps) {
      const Tile next = tile + step;
      const int cost = step_cost(costs, tile, next);
      if (cost != 0 && (best[next] < 0 || best[tile] + cost < best[next])) {
        best[next] = best[tile] + cost;
        open.emplace(-best[next] - at_least(next), next);
      }
    }
  }
  return best[goal];
}

inline Tile any_tile(const CostGrid& costs, Random& random) {
  const int x = random.below(costs.size().x);
  return {x, random.below(costs.size().y)};
}

/// A road, a wall or a clearing, as the tiles that it covers and their new cost.
inline std::pair<TileRect, std::uint8_t> any_edit(const CostGrid& costs, Random& random) {
  constexpr std::array<Tile, 4> kShapes{{{1, 1}, {4, 3}, {20, 1}, {1, 20}}};
  constexpr std::array<std::uint8_t, 4> kCosts{kBlocked, kBlocked, 2, 3};
  const Tile low = any_tile(costs, random);
  const TileRect area{low, low + kShapes[random.below(4)]};
  return {area.clipped(costs.bounds()), kCosts[random.below(4)]};
}

/// Grass with scattered trees, walls and roads, in a size that need not be whole chunks.
inline CostGrid any_map(Random& random, int most_blocked_percent) {
  const int width = random.between(20, 70);
  CostGrid costs({width, random.between(20, 70)}, 3);
  const int blocked_percent = random.below(most_blocked_percent + 1);
  for (const Tile tile : costs.bounds()) {
    costs[tile] = random.below(100) < blocked_percent ? kBlocked : 3;
  }
  for (int edits = random.below(12); edits > 0; --edits) {
    const auto [area, cost] = any_edit(costs, random);
    for (const Tile tile : area) {
      costs[tile] = cost;
    }
  }
  return costs;
}

}  // namespace inglewold
