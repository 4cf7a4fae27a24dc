#pragma once

#include "sim/world.hpp"

namespace inglewold {

// How people come into a village, and go out of the world.

/// Someone who is not yet in the world, with a name and a span of life.
Person new_person(World& world, VillageId village, Tile tile, Tick age);
/// The rest of add_person, for a caller who has more to say of them first.
PersonId enrol(World& world, Person person, Happening beginning);

/// Brings someone into the world on an open tile, fed, rested and clothed. `beginning` opens their
/// life story. It invalidates references to people.
PersonId add_person(World& world, VillageId village, Tile tile, Tick age, Happening beginning);

PersonId add_migrant(World& world, VillageId village, Tile tile, const Identity& who);

void die(World& world, PersonId id, Cause cause);
/// They give up their task and their bed. Their load is left on their tile, and their tool goes
/// back to its lender.
void cut_ties(World& world, PersonId id);
void take_out_of_the_world(World& world, PersonId id);

}  // namespace inglewold
