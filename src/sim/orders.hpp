#pragma once

#include "sim/commands.hpp"

namespace inglewold {

// The commands that steer people and their work. Each is given only once its check finds no reason.

Reason check_order(const World& world, const SetWorkers& order);
Reason check_order(const World& world, const SetPriority& order);
Reason check_order(const World& world, const SetChorePriority& order);
Reason check_order(const World& world, const SetTarget& order);
Reason check_order(const World& world, const SendPerson& order);
Reason check_order(const World& world, const SetToWork& order);
Reason check_order(const World& world, const ReleasePerson& order);
Reason check_order(const World& world, const RenamePerson& order);

void give_order(World& world, const SetWorkers& order);
void give_order(World& world, const SetPriority& order);
void give_order(World& world, const SetChorePriority& order);
void give_order(World& world, const SetTarget& order);
void give_order(World& world, const SendPerson& order);
void give_order(World& world, const SetToWork& order);
void give_order(World& world, const ReleasePerson& order);
void give_order(World& world, const RenamePerson& order);

}  // namespace inglewold
