#pragma once

#include "sim/world.hpp"

namespace inglewold {

/// Swaps one task for another, and with it the claims.
void set_task(World& world, PersonId id, const Task& task);

/// Ends whatever someone is doing, there and then, and starts them on something else. With no
/// task given they choose their own.
void interrupt(World& world, PersonId id, const Task& instead = {});

/// Interrupts everyone whose task names a building.
void interrupt_visitors(World& world, BuildingId building);

}  // namespace inglewold
