#pragma once

#include <cstdint>

#include "terrain/land.hpp"

namespace inglewold {

/// Makes bare heights and water into a place to live. It finds the best site for a camp, the nearer
/// to `wish` the better, levels it if even that is steep, and lays out woodland around a glade
/// there. Returns whether it had to level.
bool settle_land(Land& land, Tile wish, std::uint64_t seed);

}  // namespace inglewold
