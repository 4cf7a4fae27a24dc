#include "nav/portal_graph.hpp"

#include <oneapi/tbb/parallel_for.h>

#include "nav/portals.hpp"

namespace inglewold {
namespace {

/// Fewer chunks than this are built sooner than another thread wakes.
constexpr std::size_t kChunksPerTask = 16;

}  // namespace

PortalGraph::PortalGraph(Instructions instructions, const CostGrid& costs)
    : instructions_(instructions), division_(costs.size(), 0) {
  std::vector<Tile> all;
  chunks_.reserve(division_.size());
  for (const Tile chunk : TileRect{{}, division_.count()}) {
    chunks_.emplace_back(&memory_);
    all.push_back(chunk);
  }
  rebuild(costs, all);
}

PortalGraph::PortalGraph(const PortalGraph& other)
    : instructions_(other.instructions_), division_(other.division_) {
  chunks_.reserve(other.chunks_.size());
  for (const Chunk& chunk : other.chunks_) {
    chunks_.emplace_back(&memory_) = chunk;
  }
}

void PortalGraph::place_portals(const CostGrid& costs, Tile chunk) {
  const ChunkPortals portals(costs, division_, chunk);
  const auto count = static_cast<int>(portals.list().size());
  Chunk& built = chunks_[division_.index_of(chunk)];
  built.portals.reserve(padded(count));
  built.portals.assign(portals.list().begin(), portals.list().end());
  built.across.reset(count, count);
  built.fields.reserve(padded(count));
  built.fields.resize(count);
}

void PortalGraph::rebuild(const CostGrid& costs, std::span<const Tile> chunks) {
  for (const Tile chunk : chunks) {
    place_portals(costs, chunk);
  }
  const auto make_fields = [&](const tbb::blocked_range<std::size_t>& range) {
    for (const Tile chunk : chunks.subspan(range.begin(), range.size())) {
      Chunk& built = chunks_[division_.index_of(chunk)];
      FlowField::make_all(instructions_, costs, division_.origin_of(chunk), built, built.fields);
    }
  };
  const tbb::blocked_range<std::size_t> all(0, chunks.size(), kChunksPerTask);
  if (all.is_divisible()) {
    tbb::parallel_for(all, make_fields);
  } else {
    make_fields(all);
  }
}

}  // namespace inglewold
