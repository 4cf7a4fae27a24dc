#pragma once

#include "sim/world.hpp"

namespace inglewold {

// People cross between the valley and the region, and keep their names and their looks.

void take_on_identity(const World& world, Person& person, const Identity& who);

/// At the guest's gate. It invalidates references to people.
PersonId add_guest(World& world, const Identity& who, const Guest& guest);
void live_on_own_provisions(World& world, PersonId guest);

/// The least content of the single adults, if the village can spare one.
PersonId likeliest_to_leave(const World& world);

/// Someone single leaves the village, and walks out of the valley.
Identity emigrate(World& world, PersonId id);

}  // namespace inglewold
