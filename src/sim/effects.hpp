#pragma once

#include "sim/world.hpp"

namespace inglewold {

/// What happens as someone gets to their place and begins: a hearth is lit, or a talk starts.
void begin_action(World& world, PersonId id, bool newly_come);

/// Makes the action take effect and ends the task. Some leave the person with the next one.
void finish_action(World& world, PersonId id);

}  // namespace inglewold
