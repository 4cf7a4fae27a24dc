#pragma once

#include <span>

#include "sim/world.hpp"

namespace inglewold {

/// For a beast of prey that stands on a tile: picks the player, livestock or someone who is out
/// alone, and chases or bites them.
void prowl(World& world, CreatureId id);

/// At each leg of a chase: guards are called once the beast is near its quarry.
void close_in(World& world, CreatureId id);

/// Sets off on a planned chase. With no way but through a gate, it shuns the quarry for a while.
void start_chase(World& world, CreatureId id, std::span<const Tile> tiles);

/// It gives up its quarry, bolts from the player, and lies low.
void drive_off(World& world, CreatureId id);

}  // namespace inglewold
