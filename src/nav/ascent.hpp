#pragma once

#include <array>
#include <span>
#include <vector>

#include "nav/itinerary.hpp"
#include "nav/window_search.hpp"

namespace inglewold {

/// What it costs from one end of a route to the portals of the cells around it, level by level.
class Ascent {
 public:
  /// Starts at level 0.
  void begin(const Router& router, Tile tile, WindowSearch& search);

  /// Goes up a level, whose block must be fresh.
  void rise();

  [[nodiscard]] int level() const { return level_; }
  [[nodiscard]] Tile place() const { return rungs_[level_].place; }
  /// By slot, and padded.
  [[nodiscard]] std::span<const Cost> to_rim() const { return rungs_[level_].to_rim; }
  /// Without leaving the half where the tile is.
  [[nodiscard]] std::span<const Cost> to_seam() const { return rungs_[level_].to_seam; }

  /// Adds the way from the tile to a portal of a level that has been reached.
  void trace_to_rim(int level, int slot, Itinerary& itinerary) const;
  void trace_to_seam(int level, int index, Itinerary& itinerary) const;

 private:
  struct Rung {
    Tile place;
    int half = 0;
    std::vector<Cost> to_rim;
    std::vector<Cost> to_seam;
  };

  const Router* router_ = nullptr;
  Tile tile_;
  int level_ = 0;
  std::array<Rung, Overlay::kMostLevels> rungs_;
};

}  // namespace inglewold
