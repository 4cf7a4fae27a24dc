#pragma once

#include <vector>

#include "sim/world.hpp"

namespace inglewold {

// The router is the folk's, and takes a gate for a road. These search outwards tile by tile with
// gates shut, near one village, and are for the rare times when that matters.

bool is_gate(const World& world, Tile tile);

/// Every tile from start to goal, or none.
std::vector<Tile> way_round_gates(const World& world, Tile start, Tile goal);

/// Whether a beast could come to a tile from the wilds beyond a village.
bool is_open_to_the_wild(const World& world, VillageId village, Tile tile);

}  // namespace inglewold
