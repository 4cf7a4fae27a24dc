#pragma once

#include <optional>

#include "sim/world.hpp"

namespace inglewold {

/// Where a person must stand for their task; none if there is no way there any more.
std::optional<Tile> place_of_action(const World& world, const Person& person);

/// How long the action takes, if it starts now.
Tick time_of_action(World& world, const Person& person);

/// Makes the action take effect and ends the task. Some leave the person with the next one.
void finish_action(World& world, PersonId id);

}  // namespace inglewold
