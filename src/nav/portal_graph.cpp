#include "nav/portal_graph.hpp"

#include <oneapi/tbb/parallel_for.h>

namespace inglewold {
namespace {

template <class Work>
void for_each_chunk_in_parallel(std::span<const Tile> chunks, Work work) {
  // Fewer than this are done sooner than another thread wakes.
  constexpr std::size_t kChunksPerTask = 32;
  const auto work_on = [&](const tbb::blocked_range<std::size_t>& range) {
    std::ranges::for_each(chunks.subspan(range.begin(), range.size()), work);
  };
  const tbb::blocked_range<std::size_t> all(0, chunks.size(), kChunksPerTask);
  if (all.is_divisible()) {
    tbb::parallel_for(all, work_on);
  } else {
    work_on(all);
  }
}

}  // namespace

PortalGraph::ChunkSet::ChunkSet(Tile count) : is_listed(count) {
  add(is_listed.bounds());
}

void PortalGraph::ChunkSet::add(const TileRect& chunks) {
  for (const Tile chunk : chunks) {
    if (std::exchange(is_listed[chunk], 1) == 0) {
      list.push_back(chunk);
    }
  }
}

void PortalGraph::ChunkSet::clear() {
  for (const Tile chunk : list) {
    is_listed[chunk] = 0;
  }
  list.clear();
}

PortalGraph::PortalGraph(Instructions instructions, const CostGrid& costs)
    : instructions_(instructions),
      division_(costs.size(), 0),
      lines_{{{{0, 1}, Grid<LinePortals>(division_.count()), ChunkSet(division_.count())},
              {{1, 0}, Grid<LinePortals>(division_.count()), ChunkSet(division_.count())}}},
      stale_chunks_(division_.count()) {
  chunks_.reserve(division_.size());
  while (std::ssize(chunks_) < division_.size()) {
    chunks_.emplace_back(&memory_);
  }
  repair(costs);
}

PortalGraph::PortalGraph(const PortalGraph& other)
    : instructions_(other.instructions_),
      division_(other.division_),
      lines_(other.lines_),
      stale_chunks_(other.stale_chunks_) {
  chunks_.reserve(other.chunks_.size());
  for (const Chunk& chunk : other.chunks_) {
    chunks_.emplace_back(&memory_) = chunk;
  }
}

void PortalGraph::note_edit(Tile tile) {
  stale_chunks_.add(division_.cells_holding(tile));
  for (Lines& lines : lines_) {
    const Tile across = ChunkLine{{}, lines.along}.across();
    lines.stale.add(division_.cells_holding(tile + across * ChunkLine::kReach));
  }
}

void PortalGraph::choose_portals_on(Lines& lines, const CostGrid& costs) {
  const Tile across = ChunkLine{{}, lines.along}.across();
  for_each_chunk_in_parallel(lines.stale.list, [&](Tile chunk) {
    const LinePortals portals =
        lines.portals.contains(chunk - across)
            ? choose_portals(instructions_, costs, {division_.origin_of(chunk), lines.along})
            : LinePortals{};
    // Only a line whose portals have changed stays listed.
    lines.stale.is_listed[chunk] = std::exchange(lines.portals[chunk], portals) == portals ? 0 : 1;
  });
  for (const Tile chunk : lines.stale.list) {
    if (lines.stale.is_listed[chunk] == 1) {
      stale_chunks_.add(TileRect::spanning(chunk - across, chunk));
    }
  }
  lines.stale.clear();
}

void PortalGraph::list_portals(Tile chunk) {
  std::array<Portal, std::size_t{4} * ChunkLine::kTiles> found;
  Portal* end = found.data();
  for (const Lines& lines : lines_) {
    for (const Tile owner : {chunk, chunk + ChunkLine{{}, lines.along}.across()}) {
      const LinePortals portals = lines.portals.contains(owner) ? lines.portals[owner] : 0;
      for (int place = 0; place < ChunkLine::kTiles; ++place) {
        if (portals[place]) {
          *end++ = portal_at(ChunkLine{division_.origin_of(owner), lines.along}.tile(place));
        }
      }
    }
  }
  std::sort(found.data(), end);
  end = std::unique(found.data(), end);
  const auto count = static_cast<int>(end - found.data());
  Chunk& built = chunks_[division_.index_of(chunk)];
  built.portals.reserve(padded(count));
  built.portals.assign(found.data(), end);
  built.across.reset(count, count);
  built.fields.reserve(padded(count));
  built.fields.resize(count);
}

std::span<const Tile> PortalGraph::repair(const CostGrid& costs) {
  for (Lines& lines : lines_) {
    choose_portals_on(lines, costs);
  }
  rebuilt_ = stale_chunks_.list;
  stale_chunks_.clear();
  for (const Tile chunk : rebuilt_) {
    list_portals(chunk);
  }
  for_each_chunk_in_parallel(rebuilt_, [&](Tile chunk) {
    Chunk& built = chunks_[division_.index_of(chunk)];
    FlowField::make_all(instructions_, costs, division_.origin_of(chunk), built, built.fields);
  });
  return rebuilt_;
}

}  // namespace inglewold
