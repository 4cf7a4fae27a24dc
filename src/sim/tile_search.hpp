#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "core/tile.hpp"

namespace inglewold {

/// A breadth-first search over tiles. It keeps nothing from one search to the next but memory.
class TileSearch {
 public:
  /// Every tile of the way to the nearest goal, inside a window that holds the start; or none.
  template <class CanStep, class IsGoal>
  std::span<const Tile> find(Tile start, const TileRect& window, CanStep can_step, IsGoal is_goal) {
    window_ = window;
    came_from_.assign(static_cast<std::size_t>(window.width()) * window.height(), kUnseen);
    seen_.assign(1, start);
    came_from(start) = 0;
    for (int next = 0; next < std::ssize(seen_); ++next) {
      const Tile tile = seen_[next];
      if (is_goal(tile)) {
        return way_to(tile);
      }
      for (const Tile step : kNeighbourSteps) {
        const Tile to = tile + step;
        if (window.contains(to) && came_from(to) == kUnseen && can_step(tile, to)) {
          came_from(to) = next;
          seen_.push_back(to);
        }
      }
    }
    return {};
  }

  void reserve(std::size_t tiles_in_a_window) {
    came_from_.reserve(tiles_in_a_window);
    seen_.reserve(tiles_in_a_window);
    way_.reserve(tiles_in_a_window);
  }

 private:
  static constexpr int kUnseen = -1;

  int& came_from(Tile tile) {
    return came_from_[(tile.y - window_.low.y) * window_.width() + tile.x - window_.low.x];
  }

  std::span<const Tile> way_to(Tile goal) {
    way_.assign(1, goal);
    while (way_.back() != seen_.front()) {
      way_.push_back(seen_[came_from(way_.back())]);
    }
    std::ranges::reverse(way_);
    return way_;
  }

  TileRect window_;
  std::vector<int> came_from_;  ///< By tile of the window: a position in seen_.
  std::vector<Tile> seen_;
  std::vector<Tile> way_;
};

}  // namespace inglewold
