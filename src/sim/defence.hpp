#pragma once

#include "sim/world.hpp"

namespace inglewold {

// How guards and the player fight beasts of prey.

/// Those of each watch post that is near enough turn out to fight it.
void call_guards(World& world, CreatureId id);

/// The player's swing. A torch scares every beast near by; the axe wounds one, and may drive it
/// off.
void fend_off_beasts(World& world, Tile towards);

/// A guard's blow, after which they fight on while they can.
void strike(World& world, PersonId guard, const Task& task);

}  // namespace inglewold
