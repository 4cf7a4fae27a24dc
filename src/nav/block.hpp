#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "nav/cell.hpp"

namespace inglewold {

/// A cell that is two smaller ones, its halves, joined along a seam: the portals that they share.
class Block : public Cell {
 public:
  static constexpr int kMostSeamPortals = CostTable::kMostRowsInAProduct;
  using Slot = std::int16_t;
  static constexpr Slot kNoSlot = -1;

  /// Where a half keeps each of the block's portals.
  struct Half {
    explicit Half(std::pmr::memory_resource* memory) : rim(memory), seam(memory), own_rim(memory) {}

    const Cell* cell = nullptr;
    std::pmr::vector<Slot> rim;  ///< kNoSlot for those that only the other half has.
    std::pmr::vector<Slot> seam;
    std::pmr::vector<Slot> own_rim;  ///< The places in `rim` that hold a slot.
  };

  explicit Block(std::pmr::memory_resource* memory);

  std::array<Half, 2> halves;
  CostTable seam_to_rim;
  CostTable seam_to_seam;

  [[nodiscard]] int seam_size() const { return seam_to_seam.rows(); }

  /// Works everything out from the halves' cells. `inside` is the block's tiles less the lines that
  /// it shares with other blocks. Returns whether the block, as a Cell, is other than it was.
  bool join(Instructions instructions, const TileRect& inside);

  /// Takes costs to the portals of a half, and writes those to the seam. Where a portal is as
  /// cheap to reach by way of its neighbour, no route needs to meet the seam there first, and it is
  /// given kNoWay. That spares about half of each product.
  void to_seam(int half, const Cost* to_half, Cost* costs) const;

  /// Takes costs to the portals of a half and to the seam, without leaving that half, and writes
  /// the costs to the block's portals, or to as many whole vectors of them as are wanted.
  void to_rim(Instructions instructions, int half, const Cost* to_half, const Cost* to_seam,
              std::span<Cost> costs) const;

 private:
  using SeamCosts = std::array<Cost, padded(kMostSeamPortals)>;
  static constexpr Portal kNoPortal{UINT32_MAX};

  void start_lists();
  bool merge_portals(const TileRect& inside);
  void cost_along_seam(Instructions instructions);
  void cost_to_seam_from(Instructions instructions, int slot, Cost* to_the_seam);
  bool cost_ways_from(Instructions instructions, int slot);

  std::pmr::vector<Cost> seam_gaps_;  ///< To each portal of the seam from the one before it.
};

}  // namespace inglewold
