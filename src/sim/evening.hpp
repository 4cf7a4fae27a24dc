#pragma once

#include <optional>

#include "sim/world.hpp"

namespace inglewold {

/// As the evening begins: draws a mood for everyone who is not under orders, wounded or fighting.
void draw_moods(World& world, VillageId village);

/// What someone's mood calls for, if they have one tonight. `last` is the task that they just
/// ended.
std::optional<Task> spend_evening(World& world, PersonId id, const Task& last);

/// A place at the nearest fire that has one of its first twelve free, and otherwise further out at
/// the nearest. For warmth, only a place that a lit fire warms will do.
std::optional<Task> find_place_at_fire(World& world, PersonId id, const Task& last,
                                       bool for_warmth);

/// A dry, open tile near `around` that someone can walk to; or their own.
Tile pleasant_spot(World& world, const Person& person, Tile around, int reach_tiles);

}  // namespace inglewold
