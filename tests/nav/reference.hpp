#pragma once

#include <utility>
#include <vector>

#include "core/random.hpp"
#include "nav/cost_grid.hpp"

namespace inglewold {

/// The best cost from one tile to each other by plain Dijkstra, or -1.
inline Grid<int> best_costs_from(const CostGrid& costs, Tile start) {
  Grid<int> best(costs.size(), -1);
  // A bucket for each cost, which no step can wrap round.
  std::vector<std::vector<Tile>> open(2 * kMaxTileCost * kHalfDiagonal + 1);
  int waiting = 0;
  const auto offer = [&](Tile tile, int cost) {
    if (best[tile] < 0 || cost < best[tile]) {
      best[tile] = cost;
      open[cost % open.size()].push_back(tile);
      ++waiting;
    }
  };
  if (is_open(costs, start)) {
    offer(start, 0);
  }
  for (int cost = 0; waiting > 0; ++cost) {
    for (const Tile tile : std::exchange(open[cost % open.size()], {})) {
      --waiting;
      for (const Tile step : kNeighbourSteps) {
        if (const int price = step_cost(costs, tile, tile + step); price != 0) {
          offer(tile + step, best[tile] + price);
        }
      }
    }
  }
  return best;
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

/// Grass with scattered trees, walls and roads.
inline CostGrid any_map(Random& random, Tile size, int most_blocked_percent) {
  CostGrid costs(size, 3);
  const int blocked_percent = random.below(most_blocked_percent + 1);
  for (const Tile tile : costs.bounds()) {
    costs[tile] = random.below(100) < blocked_percent ? kBlocked : 3;
  }
  for (int edits = random.below(size.x * size.y / 150 + 1); edits > 0; --edits) {
    const auto [area, cost] = any_edit(costs, random);
    for (const Tile tile : area) {
      costs[tile] = cost;
    }
  }
  return costs;
}

/// A sliver, a few chunks, a map for blocks, or a strip through several of the largest blocks. Most
/// are not whole chunks.
inline Tile any_size(Random& random) {
  constexpr std::array<TileRect, 6> kRanges{{{{1, 1}, {35, 35}},
                                             {{20, 20}, {70, 70}},
                                             {{20, 20}, {70, 70}},
                                             {{130, 90}, {200, 150}},
                                             {{520, 10}, {1100, 36}},
                                             {{10, 520}, {36, 1100}}}};
  const TileRect range = kRanges[random.below(kRanges.size())];
  const int width = random.between(range.low.x, range.high.x);
  return {width, random.between(range.low.y, range.high.y)};
}

inline CostGrid any_map(Random& random, int most_blocked_percent) {
  const Tile size = any_size(random);
  return any_map(random, size, most_blocked_percent);
}

}  // namespace inglewold
