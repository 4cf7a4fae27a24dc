#include "nav/router.hpp"

#include <oneapi/tbb/parallel_for.h>

#include <algorithm>
#include <utility>

#include "core/assert.hpp"

namespace inglewold {

Router::Router(CostGrid costs)
    : costs_(std::move(costs)), components_(costs_), graph_(costs_.size()) {
  for (const Tile chunk : costs_.bounds().chunks()) {
    edited_chunks_.push_back(chunk);
  }
  rebuild_edited_chunks();
  edited_chunks_.clear();
  landmarks_ = Landmarks(graph_, components_, costs_.size());
}

void Router::set_cost(Tile tile, std::uint8_t cost) {
  INGLEWOLD_ASSERT(cost <= kMaxTileCost);
  const std::uint8_t old = std::exchange(costs_[tile], cost);
  if (old == cost) {
    return;
  }
  if (old == kBlocked) {
    components_.open(tile);
  } else if (cost == kBlocked) {
    components_.block(tile);
  }
  // A tile on a chunk's edge moves the portals of the chunk across it too.
  for (const Tile step : kSideSteps) {
    const Tile chunk = chunk_of(costs_.bounds().clamp(tile + step));
    if (edited_chunks_.empty() || edited_chunks_.back() != chunk) {
      edited_chunks_.push_back(chunk);
    }
  }
}

void Router::repair() {
  if (!needs_repair()) {
    return;
  }
  std::ranges::sort(edited_chunks_);
  edited_chunks_.erase(std::ranges::unique(edited_chunks_).begin(), edited_chunks_.end());
  rebuild_edited_chunks();
  landmarks_.repair(graph_, edited_chunks_);
  edited_chunks_.clear();
}

void Router::rebuild_edited_chunks() {
  tbb::parallel_for(std::size_t{0}, edited_chunks_.size(),
                    [this](std::size_t i) { graph_.build_chunk(costs_, edited_chunks_[i]); });
}

}  // namespace inglewold
