#include "nav/router.hpp"

#include <utility>

#include "core/assert.hpp"

namespace inglewold {

Router::Router(CostGrid costs, Instructions instructions)
    : instructions_(instructions),
      costs_(std::move(costs)),
      components_(costs_),
      graph_(std::make_unique<PortalGraph>(instructions, costs_)),
      overlay_(std::make_unique<Overlay>(instructions, costs_.size(), *graph_)) {
  for (const std::uint8_t cost : costs_.cells()) {
    INGLEWOLD_ASSERT(cost <= kMaxTileCost);
    ++tiles_by_cost_[cost];
  }
}

Router::Router(const Router& other)
    : instructions_(other.instructions_),
      costs_(other.costs_),
      tiles_by_cost_(other.tiles_by_cost_),
      components_(other.components_),
      graph_(std::make_unique<PortalGraph>(*other.graph_)),
      overlay_(std::make_unique<Overlay>(instructions_, costs_.size(), *graph_)) {}

void Router::set_cost(Tile tile, std::uint8_t cost) {
  INGLEWOLD_ASSERT(cost <= kMaxTileCost);
  const std::uint8_t old = std::exchange(costs_[tile], cost);
  if (old == cost) {
    return;
  }
  --tiles_by_cost_[old];
  ++tiles_by_cost_[cost];
  if (old == kBlocked) {
    components_.open(tile);
  } else if (cost == kBlocked) {
    components_.block(tile);
  }
  graph_->note_edit(tile);
}

void Router::repair() {
  if (needs_repair()) {
    for (const Tile chunk : graph_->repair(costs_)) {
      overlay_->note_rebuilt(chunk);
    }
  }
}

void Router::prepare_long_routes() {
  repair();
  for (const Tile cell : TileRect{{}, overlay_->division(overlay_->top_level()).count()}) {
    overlay_->refresh(cell);
  }
}

int Router::lowest_cost() const {
  int cost = 1;
  while (cost < kMaxTileCost && tiles_by_cost_[cost] == 0) {
    ++cost;
  }
  return cost;
}

}  // namespace inglewold
