#pragma once

#include <optional>

#include "sim/world.hpp"

namespace inglewold {

/// The tile next to a blocked one that is nearest to `from`, of those that can be walked to.
std::optional<Tile> standing_place_beside(const World& world, Tile target, Tile from);

/// A tile on the rim of `ring` that a person can walk to and that no other visitor of the building
/// has claimed, the nearest to them.
std::optional<Tile> free_spot(const World& world, BuildingId building, const TileRect& ring,
                              Tile from);

/// Whether anyone lives near enough to a tile to work there, and can walk to it.
bool is_within_reach(const World& world, Tile tile);

}  // namespace inglewold
