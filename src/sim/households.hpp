#pragma once

#include "sim/world.hpp"

namespace inglewold {

/// Brings someone into the world on an open tile, fed, rested and clothed. `beginning` opens their
/// life story. It invalidates references to people.
PersonId add_person(World& world, VillageId village, Tile tile, Tick age, Happening beginning);

PersonId add_migrant(World& world, VillageId village, Tile tile, const Identity& who);

void marry(World& world, PersonId one, PersonId other);

/// A child of someone and their partner, who shares their home if there is any way to.
PersonId add_child(World& world, PersonId parent, Tick age);

void move_in_if_homeless(World& world, PersonId id);

void die(World& world, PersonId id, Cause cause);
/// They give up their task and their bed. Their load is left on their tile, and their tool goes
/// back to its lender.
void cut_ties(World& world, PersonId id);
void take_out_of_the_world(World& world, PersonId id);

/// Once a day: children come of age, couples form, and children are born where there is a bed.
void tend_households(World& world, VillageId village);

/// What keeps newcomers away, if anything does.
enum class Deterrent : std::uint8_t { kNone, kDeserted, kNoBed, kDiscontent, kLittleFood, kWinter };
Deterrent deterrent_of(const World& world, VillageId village);

/// Once a day.
void welcome_newcomers(World& world, VillageId village);

}  // namespace inglewold
