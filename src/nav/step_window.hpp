#pragma once

#include <array>
#include <cstdint>

#include "nav/cost_grid.hpp"
#include "nav/cost_table.hpp"

namespace inglewold {

/// A cost inside a window, where 16 bits are enough and fill a vector twice as well.
using Distance = std::uint16_t;
inline constexpr Distance kTooFar = UINT16_MAX;

constexpr Cost as_cost(Distance distance) {
  return distance == kTooFar ? kNoWay : distance;
}

/// Lane by lane, a + b or else kTooFar.
template <class L>
typename L::Vector add_distances(typename L::Vector a, typename L::Vector b) {
  return L::least(a, ~b) + b;
}

/// A small rectangle of the map with step_cost worked out for all its steps, for distance fields to
/// be made on. Its cells are numbered row by row, inside a blocked border that spares all checks.
class StepWindow {
 public:
  static constexpr int kMostSide = 64;
  /// With the border, and room for a vector to overshoot.
  static constexpr int kCells = (kMostSide + 4) * (kMostSide + 1);

  /// What lies off the map is blocked.
  void cover(Instructions instructions, const CostGrid& costs, const TileRect& area);

  [[nodiscard]] const TileRect& area() const { return area_; }
  [[nodiscard]] int stride() const { return area_.width() + 1; }
  [[nodiscard]] int first_of_row(int row) const { return (row + 1) * stride() + 1; }
  [[nodiscard]] int cell_of(Tile tile) const {
    return first_of_row(tile.y - area_.low.y) + tile.x - area_.low.x;
  }

  /// A step in one of the directions of kNeighbourSteps.
  struct Step {
    int offset;              ///< From a cell to its neighbour.
    const Distance* prices;  ///< By cell; kTooFar where it cannot be taken.
  };

  [[nodiscard]] Step step(int direction) const {
    const int offset = kNeighbourSteps[direction].y * stride() + kNeighbourSteps[direction].x;
    return {offset, prices_[direction % 4].data() + kMargin + std::min(offset, 0)};
  }

  static constexpr int kEast = 0;
  static constexpr int kWest = 4;

  /// The three steps from a row to the one above or below it.
  [[nodiscard]] std::array<Step, 3> steps_to_row(int row, int other_row) const {
    const int first = other_row > row ? kEast + 1 : kWest + 1;
    return {step(first), step(first + 1), step(first + 2)};
  }

  /// Calls lower(row, from_row), downwards and upwards in turn, until no row has news for another.
  /// `lower` says whether it changed its row, and `changed` has a bit for each that starts with
  /// news. On so few tiles that beats a heap.
  template <class Lower>
  void sweep(std::uint64_t changed, Lower lower) const {
    const int last = area_.height() - 1;
    std::array<std::uint64_t, 2> news{changed, changed};
    for (int upwards = 0; (news[0] | news[1]) != 0; upwards = 1 - upwards) {
      for (int i = 0; i < last; ++i) {
        const int from_row = upwards == 1 ? last - i : i;
        const int row = upwards == 1 ? from_row - 1 : from_row + 1;
        if ((news[upwards] >> from_row) % 2 == 1 && lower(row, from_row)) {
          news[0] |= std::uint64_t{1} << row;
          news[1] |= std::uint64_t{1} << row;
        }
      }
      news[upwards] = 0;
    }
  }

 private:
  static constexpr int kMargin = kMostSide + 2;

  TileRect area_;
  /// East, south-east, south and south-west. The other way, a step is priced at its other end.
  std::array<std::array<Distance, kMargin + kCells>, 4> prices_;
};

}  // namespace inglewold
