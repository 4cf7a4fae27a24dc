#pragma once

#include <optional>

#include "sim/world.hpp"

namespace inglewold {

/// Where a person must stand for their task; none if there is no way there any more.
std::optional<Tile> place_of_action(const World& world, const Person& person);

/// Whether a creature that a task names is near enough to be shot or struck.
bool has_creature_in_reach(const World& world, const Person& person, const Task& task);

/// How long the action takes, if it starts now.
Tick time_of_action(World& world, PersonId id);

}  // namespace inglewold
