#pragma once

#include <vector>

#include "terrain/land.hpp"

namespace inglewold {

/// Where rain goes.
struct Drainage {
  struct Flow {
    Tile to;                     ///< The tile itself where the water leaves the map.
    std::int32_t catchment = 1;  ///< How many tiles drain through this one.
    std::int32_t brim_cm = 0;    ///< How high water must stand here to get away.
  };

  Grid<Flow> flows;
  std::vector<Tile> order;  ///< Every tile, each after the one that it drains to.
};

/// Floods the land from its edges, lowest ground first (after Barnes, Lehman and Mulla's
/// Priority-Flood), so that water leaves a hollow by its lowest pass. The seed only settles ties.
Drainage find_drainage(const Land& land, std::uint64_t seed);

}  // namespace inglewold
