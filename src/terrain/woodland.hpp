#pragma once

#include <cstdint>

#include "terrain/land.hpp"

namespace inglewold {

/// Says where woods, conifers and damp ground are, round a glade at the camp and to suit the other
/// landmarks.
void lay_out_woodland(Land& land, std::uint64_t seed);

/// Whether a tree on a tile would hide a landmark from its best side.
bool is_in_a_line_of_sight(const Land& land, Tile tile);

}  // namespace inglewold
