#pragma once

#include <algorithm>
#include <cstdint>
#include <memory_resource>
#include <vector>

#include "core/tile.hpp"
#include "nav/cost_table.hpp"

namespace inglewold {

/// A tile on the line between two cells, where routes may pass from one into the other. It is
/// packed so that portals sort row by row.
enum class Portal : std::uint32_t {};

constexpr Portal portal_at(Tile tile) {
  return static_cast<Portal>((tile.y << 16) | tile.x);
}

constexpr Tile tile_of(Portal portal) {
  return {static_cast<int>(portal) & UINT16_MAX, static_cast<int>(portal) >> 16};
}

/// A rectangle of the map as seen from outside: the portals on its rim, and the cheapest way
/// between each two that stays inside. Neighbouring cells share the line of tiles between them.
struct Cell {
  Cell() = default;
  explicit Cell(std::pmr::memory_resource* memory) : portals(memory), across(memory) {}

  std::pmr::vector<Portal> portals;  ///< In order. A position here is a "slot".
  CostTable across;

  [[nodiscard]] int size() const { return static_cast<int>(portals.size()); }
  [[nodiscard]] int slot_of(Portal portal) const {
    // Counting has no branch to mispredict, as a binary search has.
    return static_cast<int>(
        std::ranges::count_if(portals, [=](Portal one) { return one < portal; }));
  }
};

/// How a map is divided into cells. Those of level 0 are chunks, and each level joins them in
/// pairs, side by side and one above the other in turn.
class Division {
 public:
  Division() = default;
  Division(Tile map_size, int level)
      : shift_{kChunkShift + (level + 1) / 2, kChunkShift + level / 2} {
    // A last row or column that is only a line needs no cells of its own.
    count_ = unclamped({std::max(map_size.x - 2, 0), std::max(map_size.y - 2, 0)}) + Tile{1, 1};
  }

  [[nodiscard]] Tile count() const { return count_; }
  [[nodiscard]] int size() const { return count_.x * count_.y; }
  [[nodiscard]] int index_of(Tile cell) const { return cell.y * count_.x + cell.x; }
  [[nodiscard]] Tile origin_of(Tile cell) const { return {cell.x << shift_.x, cell.y << shift_.y}; }

  /// With the lines that it shares. The last cells may reach past the map.
  [[nodiscard]] TileRect tiles_of(Tile cell) const {
    return {origin_of(cell), origin_of(cell + Tile{1, 1}) + Tile{1, 1}};
  }

  /// For a tile on a line, the eastern or southern one.
  [[nodiscard]] Tile cell_at(Tile tile) const {
    return TileRect{{}, count_}.clamp(unclamped(tile));
  }

  /// One, or two or four for a tile on a line.
  [[nodiscard]] TileRect cells_holding(Tile tile) const {
    return {cell_at(tile - Tile{1, 1}), cell_at(tile) + Tile{1, 1}};
  }

 private:
  static constexpr int kChunkShift = 4;
  static_assert(1 << kChunkShift == kChunkTiles);

  [[nodiscard]] Tile unclamped(Tile tile) const { return {tile.x >> shift_.x, tile.y >> shift_.y}; }

  Tile shift_;
  Tile count_;
};

}  // namespace inglewold
