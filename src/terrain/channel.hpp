#pragma once

#include <span>

#include "terrain/map_point.hpp"

namespace inglewold {

/// Water's level runs on this far under its banks, which is past every neighbour of a wet tile.
inline constexpr double kBankWidthM = 3.2;

/// A stream's cross-section.
struct Station {
  MapPoint at;
  double level_m = 0;
  double half_width_m = 0;
  double depth_m = 0;
  double wall_slope = 0;  ///< What its banks add to their slope, a stride from the water.
};

/// From one station downstream to the next.
struct Reach {
  Station from;
  Station to;
};

/// Cuts beds and banks, builds banks up where the ground is too low, and fills them with water
/// that is level from side to side. A lake that is there already keeps its own level.
void carve_streams(Land& land, std::span<const Reach> reaches);

Fall fall_over(const Reach& reach);

}  // namespace inglewold
