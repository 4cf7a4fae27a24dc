#pragma once

#include <algorithm>
#include <cstdint>
#include <memory_resource>
#include <span>
#include <vector>

#include "nav/lanes.hpp"

namespace inglewold {

using Cost = std::int32_t;

/// Small enough that three can be added. A way that costs this much is not found: it is over one
/// and a half million of the dearest steps.
inline constexpr Cost kNoWay = 1 << 29;

/// A list of costs is filled up with kNoWay to a whole number of vectors.
constexpr int padded(int count) {
  constexpr int kLanes = kWidestVectorBytes / sizeof(Cost);
  return (count + kLanes - 1) / kLanes * kLanes;
}

/// What it costs from each of some places, by row, to each of some others.
class CostTable {
 public:
  static constexpr int kMostRowsInAProduct = 513;

  CostTable() = default;
  explicit CostTable(std::pmr::memory_resource* memory) : costs_(memory) {}

  /// Has no ways afterwards.
  void reset(int rows, int columns) {
    rows_ = rows;
    width_ = padded(columns);
    // Whole vectors of rows too, so that a table that gains one seldom has to move.
    costs_.reserve(static_cast<std::size_t>(padded(rows)) * width_);
    costs_.assign(static_cast<std::size_t>(rows) * width_, kNoWay);
  }

  void fill_diagonal(Cost cost) {
    for (int row = 0; row < rows_; ++row) {
      (*this)[row][row] = cost;
    }
  }

  [[nodiscard]] int rows() const { return rows_; }
  [[nodiscard]] int width() const { return width_; }
  Cost* operator[](int row) { return costs_.data() + std::ptrdiff_t{row} * width_; }
  const Cost* operator[](int row) const { return costs_.data() + std::ptrdiff_t{row} * width_; }

  /// Lowers the costs of whole vectors of columns to the cheapest way by any row, given what it
  /// costs to get to each row: a product in which + is the minimum and × is the sum.
  void lower_by_any_row(Instructions instructions, const Cost* to_rows,
                        std::span<Cost> costs) const;

  /// For a table from some places to the same: allows ways by any number of them.
  void allow_detours(Instructions instructions);

 private:
  std::pmr::vector<Cost> costs_;
  int rows_ = 0;
  int width_ = 0;
};

}  // namespace inglewold
