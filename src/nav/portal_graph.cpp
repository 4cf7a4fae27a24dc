#include "nav/portal_graph.hpp"

namespace inglewold {
namespace {

/// Closer portals give straighter routes, and a larger graph to search.
constexpr int kTilesPerPortal = 6;

/// One side of a chunk.
struct ChunkEdge {
  Tile first;  ///< Its northernmost or westernmost tile.
  Tile along;
  Tile outward;

  ChunkEdge(Tile chunk, Tile towards)
      : first(chunk * kChunkTiles +
              Tile{std::max(towards.x, 0), std::max(towards.y, 0)} * (kChunkTiles - 1)),
        along{std::abs(towards.y), std::abs(towards.x)},
        outward(towards) {}

  [[nodiscard]] Tile tile(int place) const { return first + along * place; }

  [[nodiscard]] int crossing_cost(const CostGrid& costs, int place) const {
    return step_cost(costs, tile(place), tile(place) + outward);
  }
};

/// Spreads portals over each stretch that costs the same to cross, so a road always has its own.
/// Both chunks of an edge arrive at the same places.
template <class Visit>
void for_each_portal_place(const CostGrid& costs, const ChunkEdge& edge, Visit visit) {
  for (int start = 0, length = 1; start < kChunkTiles; start += length) {
    const int cost = edge.crossing_cost(costs, start);
    length = 1;
    while (start + length < kChunkTiles && edge.crossing_cost(costs, start + length) == cost) {
      ++length;
    }
    const int count = cost == 0 ? 0 : (length + kTilesPerPortal - 1) / kTilesPerPortal;
    for (int i = 0; i < count; ++i) {
      visit(start + (2 * i + 1) * length / (2 * count), cost);
    }
  }
}

}  // namespace

PortalGraph::PortalGraph(Tile map_size)
    : chunks_(TileRect{{}, map_size}.chunks().high),
      gate_slots_(chunks_.cells().size() * kPlacesPerChunk * 2, kNoGate) {}

const PortalGraph::Chunk& PortalGraph::chunk_at(PortalEnd end) const {
  const int owner = portal_of(end) / kPlacesPerChunk;
  const bool on_south_edge = portal_of(end) % kPlacesPerChunk >= kChunkTiles;
  const int to_far_chunk = on_south_edge ? chunks_.size().x : 1;
  return chunks_.cells()[owner + end % 2 * to_far_chunk];
}

void PortalGraph::add_gates_on_edge(const CostGrid& costs, const FieldWindow& window, Tile chunk,
                                    Tile outward) {
  if (!chunks_.contains(chunk + outward)) {
    return;
  }
  const bool far_end = outward.x + outward.y < 0;
  const PortalId first_place =
      first_place_of(far_end ? chunk + outward : chunk) + std::abs(outward.y) * kChunkTiles;
  const ChunkEdge edge(chunk, outward);
  std::vector<Gate>& gates = chunks_[chunk].gates;
  for_each_portal_place(costs, edge, [&](int place, int crossing_cost) {
    const PortalEnd end = 2 * (first_place + place) + (far_end ? 1 : 0);
    gate_slots_[end] = static_cast<std::uint8_t>(gates.size());
    gates.push_back({end, edge.tile(place), crossing_cost / 2, window.field_to(edge.tile(place))});
  });
}

void PortalGraph::build_chunk(const CostGrid& costs, Tile chunk) {
  Chunk& built = chunks_[chunk];
  for (const Gate& old : built.gates) {
    gate_slots_[old.end] = kNoGate;
  }
  built.gates.clear();
  const FieldWindow window(costs, chunk * kChunkTiles);
  for (const Tile outward : kSideSteps) {
    add_gates_on_edge(costs, window, chunk, outward);
  }

  built.links.clear();
  built.first_links.assign(1, 0);
  for (const Gate& from : built.gates) {
    for (const Gate& to : built.gates) {
      const int cost = to.cost_from(from.tile);
      if (cost >= 0 && &to != &from) {
        built.links.push_back({to.end, from.half_crossing + cost});
      }
    }
    built.first_links.push_back(static_cast<int>(built.links.size()));
  }
}

}  // namespace inglewold
