#pragma once

#include "sim/world.hpp"

namespace inglewold {

/// Enough for a leader, an owner, a few crews and someone to leave.
inline constexpr int kFewestOnARoll = 24;

/// Fills a new settlement's roll with households, and chooses its leader and an owner.
void enrol_the_first_families(World& world, SettlementId id);

/// One more of its residents gets a name, if it has lost some.
void fill_the_roll(World& world, SettlementId id, Tick now);

/// A grown child takes their place, with whatever they led, owned or drove.
void pass_away(World& world, NotableId id, Tick now);

/// Someone who neither leads, owns nor drives anything, if a few tries find one.
NotableId anyone_free_in(Region& region, SettlementId id, bool must_be_single);

/// Someone free and single gives up living there.
std::optional<Identity> take_a_migrant_from(Region& region, SettlementId id);
void settle_a_migrant_in(Region& region, SettlementId id, const Identity& who, Tick now);

/// A name and looks that belong to nobody in particular.
Identity draw_an_adult(Region& region, const Content& content, Tick now);

}  // namespace inglewold
