#pragma once

#include <cmath>

#include "terrain/land.hpp"

namespace inglewold {

// In tiles from the camp.
inline constexpr int kHearthRadius = 7;  ///< The first huts stand within it.
inline constexpr int kGladeRadius = 15;
inline constexpr int kRangeRadius = 22;  ///< Where the camp will find its wood and food.

inline double tiles_apart(Tile a, Tile b) {
  return std::sqrt(static_cast<double>(squared_distance(a, b)));
}

/// Finds the best site for a camp, the nearer to `wish` the better, and levels it if even that is
/// steep. Returns whether it had to.
bool settle_land(Land& land, Tile wish);

}  // namespace inglewold
