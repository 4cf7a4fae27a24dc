#pragma once

#include "sim/world.hpp"

namespace inglewold {

// Guests walk, sit, talk and sleep as villagers do, but are not of the village: they bring their
// own food, and take no bed and no work.

/// Out in the country, on the side that faces a neighbour.
Tile way_in_from(World& world, SettlementId neighbour);

void add_mules(World& world, PersonId driver);

/// For a guest who has just finished `last`. It may be to leave.
Task choose_guests_task(World& world, PersonId id, const Task& last);

void wake_mule(World& world, CreatureId id);

}  // namespace inglewold
