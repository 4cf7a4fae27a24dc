#pragma once

#include <atomic>
#include <mutex>
#include <vector>

#include "nav/block.hpp"
#include "nav/portal_graph.hpp"

namespace inglewold {

/// Ever larger blocks of chunks, which let a long route skip all that lies between its ends.
///
/// A block is worked out when it is first needed after a change. So edits cost nothing here, and a
/// large map no memory, until long routes are asked for. Any number of threads may ask at once.
class Overlay {
 public:
  /// The largest blocks are 512 tiles square. Larger ones take too long to join after an edit.
  static constexpr int kMostLevels = 11;

  Overlay(Instructions instructions, Tile map_size, const PortalGraph& graph);

  /// Not while routes are being found.
  void note_rebuilt(Tile chunk);

  /// Brings a cell of the top level up to date, with all the blocks in it.
  void refresh(Tile top_cell) const;

  [[nodiscard]] int top_level() const { return static_cast<int>(levels_.size()) - 1; }
  [[nodiscard]] const Division& division(int level) const { return levels_[level].division; }
  [[nodiscard]] const Block& block(int level, Tile place) const {
    return levels_[level].blocks[division(level).index_of(place)];
  }
  [[nodiscard]] const Cell& cell(int level, Tile place) const;

  /// Among the cells of the level below.
  static Tile place_of_half(int level, Tile block, int half) {
    return level % 2 == 1 ? Tile{2 * block.x + half, block.y} : Tile{block.x, 2 * block.y + half};
  }

 private:
  struct Level {
    Division division;
    std::vector<Block> blocks;  ///< None at level 0.
    Grid<std::uint8_t> edited;  ///< Whether a chunk in a cell was rebuilt since the last refresh.
  };

  /// What the blocks in one cell of the top level share.
  struct TopCell {
    std::mutex refreshing;
    std::atomic<bool> fresh = false;
    /// A block never gives room back, and asks for more only a few times in its life.
    std::pmr::monotonic_buffer_resource memory;
  };

  [[nodiscard]] TopCell& top_cell_at(Tile tile) const;
  [[nodiscard]] TileRect inside_of(int level, Tile place) const;
  /// Returns whether the cell has changed.
  bool bring_up_to_date(int level, Tile place) const;

  Instructions instructions_;
  const PortalGraph& graph_;
  Cell off_the_map_;
  mutable std::vector<TopCell> top_cells_;
  mutable std::vector<Level> levels_;
};

}  // namespace inglewold
