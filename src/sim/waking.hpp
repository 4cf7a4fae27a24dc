#pragma once

#include "sim/world.hpp"

namespace inglewold {

/// For someone whose alarm has come: they die, walk on, or finish what they were doing and go on to
/// the next thing. The living are left with a new alarm or a place in the route queue.
void wake_person(World& world, PersonId id);

}  // namespace inglewold
