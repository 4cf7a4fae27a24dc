#pragma once

#include "sim/world.hpp"

namespace inglewold {

/// If someone is in their place at a fire, starts a talk with a neighbour who is not in one.
void strike_up_talk(World& world, PersonId id, bool newly_come);

/// Both grow closer by the time that it lasted, and the other looks round for someone else.
void end_talk(World& world, PersonId id);

int minutes_talked(const Person& person, PersonId other);

/// Whether one of someone's acquaintances is alive and a friend.
bool is_friend(const World& world, const Acquaintance& acquaintance);

}  // namespace inglewold
