#pragma once

#include "sim/world.hpp"

namespace inglewold {

/// Gives someone who has no task their next one, which they are able to reach. Pressing needs come
/// first, then what they carry, then what the time of day calls for. Nobody looks for work: they
/// await it. `last` is the task that they have just ended.
void choose_task(World& world, PersonId id, const Task& last);

}  // namespace inglewold
