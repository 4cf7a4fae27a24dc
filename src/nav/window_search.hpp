#pragma once

#include <array>
#include <vector>

#include "nav/step_window.hpp"

namespace inglewold {

/// Finds the very cheapest way that stays inside a small area, by a distance field to the goal.
class WindowSearch {
 public:
  static bool can_cover(const TileRect& area) {
    return std::max(area.width(), area.height()) <= StepWindow::kMostSide;
  }

  /// Makes the field.
  void spread_from(Instructions instructions, const CostGrid& costs, const TileRect& area,
                   Tile goal);

  /// Or kTooFar.
  [[nodiscard]] Distance cost_from(Tile tile) const { return distances_[window_.cell_of(tile)]; }

  /// Every tile of the way from a tile that has one.
  void write_route(Tile start, std::vector<Tile>& route) const;

 private:
  template <class L>
  bool lower_row(int row, int from_row);
  void lower_along_row(int row);

  StepWindow window_;
  std::array<Distance, StepWindow::kCells> distances_;
};

}  // namespace inglewold
