#pragma once

#include "sim/world.hpp"

namespace inglewold {

// Each follows the causes down to one that has none. All is well if there are no links.

Explanation explain(const World& world, BuildingId id);
Explanation explain(const World& world, PersonId id);
Explanation explain(const World& world, VillageId village, GoodId good);

/// For someone who is about to die.
Explanation explain_death(const World& world, PersonId id, Cause cause);

}  // namespace inglewold
