#pragma once

#include <cstddef>
#include <vector>

#include "core/tile.hpp"

namespace inglewold {

/// A value for each place of a rectangle that starts at 0,0, stored row by row.
template <class T>
class Grid {
 public:
  Grid() = default;
  explicit Grid(Tile size, const T& value = T{})
      : size_(size), cells_(static_cast<std::size_t>(size.x) * size.y, value) {}

  bool operator==(const Grid&) const = default;
  [[nodiscard]] Tile size() const { return size_; }
  [[nodiscard]] TileRect bounds() const { return {{}, size_}; }
  [[nodiscard]] bool contains(Tile tile) const { return bounds().contains(tile); }

  [[nodiscard]] std::size_t index_of(Tile tile) const {
    return static_cast<std::size_t>(tile.y) * size_.x + tile.x;
  }

  /// How far a step moves through cells().
  [[nodiscard]] std::ptrdiff_t offset_of(Tile step) const {
    return std::ptrdiff_t{step.y} * size_.x + step.x;
  }

  T& operator[](Tile tile) { return cells_[index_of(tile)]; }
  const T& operator[](Tile tile) const { return cells_[index_of(tile)]; }

  /// Places outside read as the nearest place inside.
  [[nodiscard]] const T& clamped(Tile tile) const { return (*this)[bounds().clamp(tile)]; }

  [[nodiscard]] std::vector<T>& cells() { return cells_; }
  [[nodiscard]] const std::vector<T>& cells() const { return cells_; }

 private:
  Tile size_;
  std::vector<T> cells_;
};

}  // namespace inglewold
