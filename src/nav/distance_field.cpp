#include "nav/distance_field.hpp"

#include <algorithm>

#include "core/assert.hpp"

namespace inglewold {

void DistanceField::descend(const CostGrid& costs, Tile tile, std::vector<Tile>& route) const {
  route.push_back(tile);
  while (from(tile) != 0) {
    const auto leads_down = [&](Tile step) {
      const int drop = from(tile) - from(tile + step);
      return drop > 0 && drop == step_cost(costs, tile, tile + step);
    };
    const auto* step = std::ranges::find_if(kNeighbourSteps, leads_down);
    INGLEWOLD_ASSERT(step != kNeighbourSteps.end());
    tile = tile + *step;
    route.push_back(tile);
  }
}

FieldWindow::FieldWindow(const CostGrid& costs, Tile origin) : origin_(origin) {
  const TileRect window = TileRect::of_chunk({});
  const auto price = [&](Cells& steps, Tile step) {
    steps.fill(DistanceField::kUnreachable);
    for (const Tile local : window) {
      const int cost = step_cost(costs, origin + local, origin + local + step);
      if (cost != 0 && window.contains(local + step)) {
        steps[cell_of(local)] = cost;
      }
    }
  };
  price(east_, {1, 0});
  price(south_, {0, 1});
  price(south_east_, {1, 1});
  price(south_west_, {-1, 1});
}

/// Relaxes a row from the one above or below it, then along itself both ways.
void FieldWindow::sweep_row(Cells& distances, int row, int from_row) const {
  const int first = cell_of({0, row});
  const int other = cell_of({0, from_row});
  const bool from_above = from_row < row;
  // A step's price is kept at its northern tile.
  const std::int32_t* straight = &south_[from_above ? other : first];
  const std::int32_t* from_west = from_above ? &south_east_[other - 1] : &south_west_[first];
  const std::int32_t* from_east = from_above ? &south_west_[other + 1] : &south_east_[first];
  std::array<std::int32_t, kChunkTiles> best{};
  for (int x = 0; x < kChunkTiles; ++x) {
    const int diagonal =
        std::min(distances[other + x - 1] + from_west[x], distances[other + x + 1] + from_east[x]);
    const int upright = std::min(distances[first + x], distances[other + x] + straight[x]);
    best[x] = std::min(diagonal, upright);
  }
  for (int x = 1; x < kChunkTiles; ++x) {
    best[x] = std::min(best[x], best[x - 1] + east_[first + x - 1]);
  }
  for (int x = kChunkTiles - 2; x >= 0; --x) {
    best[x] = std::min(best[x], best[x + 1] + east_[first + x]);
  }
  std::ranges::copy(best, distances.begin() + first);
}

// Sweeping down and up until nothing changes beats a heap on so few tiles.
DistanceField FieldWindow::field_to(Tile source) const {
  Cells distances;
  distances.fill(DistanceField::kUnreachable);
  distances[cell_of(source - origin_)] = 0;
  for (Cells before{}; before != distances;) {
    before = distances;
    for (int row = 0; row < kChunkTiles; ++row) {
      sweep_row(distances, row, row - 1);
    }
    for (int row = kChunkTiles - 2; row >= 0; --row) {
      sweep_row(distances, row, row + 1);
    }
  }
  DistanceField field;
  field.origin_ = origin_;
  for (const Tile local : TileRect::of_chunk({})) {
    field.distances_[local.y * kChunkTiles + local.x] =
        static_cast<std::uint16_t>(distances[cell_of(local)]);
  }
  return field;
}

}  // namespace inglewold
