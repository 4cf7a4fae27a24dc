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

/// The player's swing. A torch scares every beast near by; the axe wounds one, and may drive it
/// off.
void fend_off_beasts(World& world, Tile towards);

/// A guard's blow, after which they fight on while they can.
void strike(World& world, PersonId guard, const Task& task);

}  // namespace inglewold
