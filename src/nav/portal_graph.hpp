#pragma once

#include <memory_resource>
#include <span>
#include <vector>

#include "nav/flow_field.hpp"
#include "nav/portals.hpp"

namespace inglewold {

/// The map as chunks: the portals on the lines between them, and the ways across each. Once
/// repaired, it is a pure function of the cost grid.
class PortalGraph {
 public:
  struct Chunk : Cell {
    explicit Chunk(std::pmr::memory_resource* memory) : Cell(memory), fields(memory) {}
    std::pmr::vector<FlowField> fields;  ///< By slot.
  };

  PortalGraph(Instructions instructions, const CostGrid& costs);
  PortalGraph(const PortalGraph& other);
  PortalGraph& operator=(const PortalGraph&) = delete;

  void note_edit(Tile tile);
  [[nodiscard]] bool needs_repair() const { return !stale_chunks_.list.empty(); }

  /// Works on the threads of the current oneTBB arena, if there is enough to be worth it. Returns
  /// the chunks that it rebuilt, which last until the next repair.
  std::span<const Tile> repair(const CostGrid& costs);

  [[nodiscard]] const Division& division() const { return division_; }
  [[nodiscard]] const Chunk& operator[](Tile chunk) const {
    return chunks_[division_.index_of(chunk)];
  }

 private:
  struct ChunkSet {
    explicit ChunkSet(Tile count);
    void add(const TileRect& chunks);
    void clear();

    Grid<std::uint8_t> is_listed;
    std::vector<Tile> list;
  };

  /// Each chunk's western line, or each one's northern. The edge of the map has no portals.
  struct Lines {
    Tile along;
    Grid<LinePortals> portals;
    ChunkSet stale;
  };

  void choose_portals_on(Lines& lines, const CostGrid& costs);
  void list_portals(Tile chunk);

  Instructions instructions_;
  Division division_;
  /// A chunk never gives room back, and asks for more only a few times in its life.
  std::pmr::monotonic_buffer_resource memory_;
  std::vector<Chunk> chunks_;
  std::array<Lines, 2> lines_;
  ChunkSet stale_chunks_;
  std::vector<Tile> rebuilt_;
};

}  // namespace inglewold
