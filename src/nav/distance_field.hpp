#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "nav/cost_grid.hpp"

namespace inglewold {

/// The cheapest cost to one tile from every tile of a chunk-sized window, without leaving it.
class DistanceField {
 public:
  static constexpr int kUnreachable = UINT16_MAX;

  /// kUnreachable outside the window too.
  [[nodiscard]] int from(Tile tile) const {
    const Tile local = tile - origin_;
    const bool inside = TileRect::of_chunk({}).contains(local);
    return inside ? distances_[local.y * kChunkTiles + local.x] : kUnreachable;
  }

  /// Appends the cheapest way from a tile to the field's source, both included.
  void descend(const CostGrid& costs, Tile tile, std::vector<Tile>& route) const;

 private:
  friend class FieldWindow;
  Tile origin_;
  std::array<std::uint16_t, kChunkArea> distances_{};
};

/// The steps inside a chunk-sized window, priced once for all the fields that are made on it.
class FieldWindow {
 public:
  FieldWindow(const CostGrid& costs, Tile origin);

  [[nodiscard]] DistanceField field_to(Tile source) const;

 private:
  // A blocked border spares the sweeps all bounds checks.
  static constexpr int kStride = kChunkTiles + 2;
  using Cells = std::array<std::int32_t, std::size_t{kStride} * kStride>;

  static int cell_of(Tile local) { return (local.y + 1) * kStride + local.x + 1; }
  void sweep_row(Cells& distances, int row, int from_row) const;

  Tile origin_;
  Cells east_{};
  Cells south_{};
  Cells south_east_{};
  Cells south_west_{};
};

}  // namespace inglewold
