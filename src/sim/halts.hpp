#pragma once

#include "sim/world.hpp"

namespace inglewold {

/// Why a building is not doing its job, or a site is not rising; no reason if it is.
Reason halt_of(const World& world, BuildingId id);

/// Whether a halt is something for the player to see to, as against a rest that comes in due
/// course.
bool is_trouble(const World& world, Reason halt);

}  // namespace inglewold
