#pragma once

#include <memory_resource>
#include <span>
#include <vector>

#include "nav/flow_field.hpp"

namespace inglewold {

/// The map as chunks: the portals on the lines between them, and the ways across each. It is a pure
/// function of the cost grid.
class PortalGraph {
 public:
  struct Chunk : Cell {
    explicit Chunk(std::pmr::memory_resource* memory) : Cell(memory), fields(memory) {}
    std::pmr::vector<FlowField> fields;  ///< By slot.
  };

  PortalGraph(Instructions instructions, const CostGrid& costs);
  PortalGraph(const PortalGraph& other);
  PortalGraph& operator=(const PortalGraph&) = delete;

  /// Works on the threads of the current oneTBB arena, if there are enough chunks to be worth it.
  void rebuild(const CostGrid& costs, std::span<const Tile> chunks);

  [[nodiscard]] const Division& division() const { return division_; }
  [[nodiscard]] const Chunk& operator[](Tile chunk) const {
    return chunks_[division_.index_of(chunk)];
  }

 private:
  void place_portals(const CostGrid& costs, Tile chunk);

  Instructions instructions_;
  Division division_;
  /// A chunk never gives room back, and asks for more only a few times in its life.
  std::pmr::monotonic_buffer_resource memory_;
  std::vector<Chunk> chunks_;
};

}  // namespace inglewold
