#pragma once

#include <cstdint>

#include "sim/content.hpp"

namespace inglewold {

/// Quarter turns, anticlockwise on the map.
enum class Facing : std::uint8_t { kSouth, kEast, kNorth, kWest };

/// The tiles that a building takes.
struct Footprint {
  TileRect tiles;
  Tile door;
};

Footprint footprint_of(const BuildingKind& kind, Tile corner, Facing facing);

/// Where on the map a tile of a building is, given as for one that faces south.
Tile tile_of_plan(const BuildingKind& kind, Tile corner, Facing facing, Tile on_plan);

/// The corner that puts a building's middle on a tile.
Tile corner_for_centre(const BuildingKind& kind, Tile centre, Facing facing);

Facing facing_towards(Tile from, Tile target);

}  // namespace inglewold
