#pragma once

#include "sim/world.hpp"

namespace inglewold {

/// Gives someone who has no task their next one, which they are able to reach. Needs come first,
/// then what they carry, then what the time of day calls for.
/// Someone who has already found no work does not look again: offer_work brings it to them.
void choose_task(World& world, PersonId id, bool awaits_an_offer);

}  // namespace inglewold
