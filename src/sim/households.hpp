#pragma once

#include "sim/lives.hpp"

namespace inglewold {

// Who gets a village's beds: couples, their children, and newcomers.

void marry(World& world, PersonId one, PersonId other);

/// A child of someone and their partner, who shares their home if there is any way to.
PersonId add_child(World& world, PersonId parent, Tick age);

void move_in_if_homeless(World& world, PersonId id);

/// Once a day: children come of age, couples form, and children are born where there is a bed.
void tend_households(World& world, VillageId village);

/// What keeps newcomers away, if anything does.
enum class Deterrent : std::uint8_t { kNone, kDeserted, kNoBed, kDiscontent, kLittleFood, kWinter };
Deterrent deterrent_of(const World& world, VillageId village);

/// Once a day.
void welcome_newcomers(World& world, VillageId village);

}  // namespace inglewold
