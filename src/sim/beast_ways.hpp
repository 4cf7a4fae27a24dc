#pragma once

#include <span>

#include "sim/world.hpp"

namespace inglewold {

// The router is the folk's, and takes a gate for a road. These search outwards tile by tile with
// gates shut, near one village, and are for the rare times when that matters.

/// How far from a village's centre they look.
int reach_of_beasts(const Content& content);

bool is_gate(const World& world, Tile tile);

/// Every tile from start to goal, or none. It lasts until the next search.
std::span<const Tile> way_round_gates(World& world, Tile start, Tile goal);

/// Whether a beast could come to a tile from the wilds beyond a village.
bool is_open_to_the_wild(World& world, VillageId village, Tile tile);

}  // namespace inglewold
