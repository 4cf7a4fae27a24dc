#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "nav/distance_field.hpp"

namespace inglewold {

/// A place where a step crosses from one chunk into the next. The number follows from the place
/// alone, so it can break ties whatever the order of the map's edits.
using PortalId = std::int32_t;

/// One of a portal's two ends: twice its id, plus 1 for the end in the eastern or southern chunk.
using PortalEnd = std::int32_t;

constexpr PortalId portal_of(PortalEnd end) {
  return end / 2;
}

/// A portal as one of its chunks knows it.
struct Gate {
  PortalEnd end = 0;
  Tile tile;
  int half_crossing = 0;  ///< A portal stands midway between its two tiles.
  DistanceField field;    ///< To `tile`, within the chunk.

  /// From a tile of the chunk to the middle of the portal, or -1.
  [[nodiscard]] int cost_from(Tile start) const {
    const int inside = field.from(start);
    return inside == DistanceField::kUnreachable ? -1 : inside + half_crossing;
  }
};

/// The map seen from far above: portals on the edges of chunks, and what it costs to cross a chunk
/// from each to each. It is a pure function of the cost grid.
class PortalGraph {
 public:
  PortalGraph() = default;
  /// Has no portals until its chunks are built.
  explicit PortalGraph(Tile map_size);

  /// Different chunks may be built at the same time.
  void build_chunk(const CostGrid& costs, Tile chunk);

  [[nodiscard]] int portal_id_limit() const { return static_cast<int>(gate_slots_.size() / 2); }
  [[nodiscard]] std::span<const Gate> gates(Tile chunk) const { return chunks_[chunk].gates; }
  [[nodiscard]] const Gate& gate(PortalEnd end) const {
    return chunk_at(end).gates[gate_slots_[end]];
  }
  [[nodiscard]] bool exists(PortalId portal) const {
    return gate_slots_[std::size_t{2} * portal] != kNoGate;
  }

  /// Calls visit(portal) for every place on a chunk's eastern and southern edges, portal or not.
  template <class Visit>
  void for_each_owned_place(Tile chunk, Visit visit) const {
    for (int place = 0; place < kPlacesPerChunk; ++place) {
      visit(first_place_of(chunk) + place);
    }
  }

  /// Calls visit(far_end, cost) for each portal that can be reached through the chunk of an end.
  template <class Visit>
  void for_each_link(PortalEnd end, Visit visit) const {
    const Chunk& chunk = chunk_at(end);
    const int slot = gate_slots_[end];
    for (int link = chunk.first_links[slot]; link < chunk.first_links[slot + 1]; ++link) {
      visit(chunk.links[link].to, chunk.links[link].cost);
    }
  }

 private:
  static constexpr int kPlacesPerChunk = 2 * kChunkTiles;
  static constexpr std::uint8_t kNoGate = UINT8_MAX;

  struct Link {
    PortalEnd to;
    int cost;
  };

  struct Chunk {
    std::vector<Gate> gates;
    std::vector<Link> links;       ///< Gate by gate.
    std::vector<int> first_links;  ///< Of each gate, and one past the last.
  };

  [[nodiscard]] PortalId first_place_of(Tile chunk) const {
    return static_cast<PortalId>(chunks_.index_of(chunk)) * kPlacesPerChunk;
  }

  [[nodiscard]] const Chunk& chunk_at(PortalEnd end) const;
  void add_gates_on_edge(const CostGrid& costs, const FieldWindow& window, Tile chunk,
                         Tile outward);

  Grid<Chunk> chunks_;
  std::vector<std::uint8_t> gate_slots_;  ///< By end: its position among its chunk's gates.
};

}  // namespace inglewold
