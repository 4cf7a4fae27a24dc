#pragma once

#include <array>
#include <span>

#include "nav/cell.hpp"
#include "nav/cost_grid.hpp"

namespace inglewold {

/// Chooses where routes may enter and leave a chunk. It looks only at the lines round the chunk and
/// at the tiles on either side of them, so two neighbours agree on the line that they share.
class ChunkPortals {
 public:
  ChunkPortals(const CostGrid& costs, const Division& chunks, Tile chunk);

  /// In order.
  [[nodiscard]] std::span<const Portal> list() const { return {portals_.data(), count_}; }

 private:
  struct Crossing;
  struct Line;

  void add(Tile tile) { portals_[count_++] = portal_at(tile); }
  void choose_on(const Line& line);
  void spread_over_run(const Line& line, int first, int last);

  /// At first a corner is listed up to four times.
  std::array<Portal, std::size_t{4} * (kChunkTiles + 3)> portals_;
  std::size_t count_ = 0;
};

}  // namespace inglewold
