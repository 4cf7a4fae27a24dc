#pragma once

#include <optional>

#include "sim/world.hpp"

namespace inglewold {

// `last` is the task that someone has just ended, so that they can go on as they were.

/// From their own arms, else from a pile, with a liking for a change, else straight from the bush.
std::optional<Task> find_meal(const World& world, const Person& person, NeedId need);

/// At a home that can be heated, or at a lit fire.
std::optional<Task> find_warmth(World& world, PersonId id, const Task& last);

/// At home, unless only a fire will keep them alive; else by a fire, else where they stand.
Task find_bed(const World& world, const Person& person, const Task& last);

/// For someone whose own have worn out.
std::optional<Task> find_clothes(const World& world, const Person& person);

/// Whether its hearth is lit, or has something to burn.
bool can_be_heated(const World& world, BuildingId home);

}  // namespace inglewold
