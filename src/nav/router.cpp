#include "nav/router.hpp"

#include <utility>

#include "core/assert.hpp"

namespace inglewold {

Router::Router(CostGrid costs, Instructions instructions)
    : instructions_(instructions),
      costs_(std::move(costs)),
      components_(costs_),
      graph_(std::make_unique<PortalGraph>(instructions, costs_)),
      overlay_(std::make_unique<Overlay>(instructions, costs_.size(), *graph_)),
      is_edited_(graph_->division().count()) {
  for (const std::uint8_t cost : costs_.cells()) {
    INGLEWOLD_ASSERT(cost <= kMaxTileCost);
    ++tiles_by_cost_[cost];
  }
  edited_chunks_.reserve(is_edited_.cells().size());
}

Router::Router(const Router& other)
    : instructions_(other.instructions_),
      costs_(other.costs_),
      tiles_by_cost_(other.tiles_by_cost_),
      components_(other.components_),
      graph_(std::make_unique<PortalGraph>(*other.graph_)),
      overlay_(std::make_unique<Overlay>(instructions_, costs_.size(), *graph_)),
      is_edited_(other.is_edited_),
      edited_chunks_(other.edited_chunks_) {}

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
  // A tile beside a line can move the portals on it.
  const Division& chunks = graph_->division();
  const TileRect around{chunks.cells_holding(tile - Tile{1, 1}).low,
                        chunks.cells_holding(tile + Tile{1, 1}).high};
  for (const Tile chunk : around) {
    if (std::exchange(is_edited_[chunk], 1) == 0) {
      edited_chunks_.push_back(chunk);
    }
  }
}

void Router::repair() {
  if (!needs_repair()) {
    return;
  }
  graph_->rebuild(costs_, edited_chunks_);
  for (const Tile chunk : edited_chunks_) {
    overlay_->note_rebuilt(chunk);
    is_edited_[chunk] = 0;
  }
  edited_chunks_.clear();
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
