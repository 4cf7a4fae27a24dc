#pragma once

#include <optional>

#include "sim/world.hpp"

namespace inglewold {

/// A dry tile out in the country from which a village can be walked to, if one is found.
std::optional<Tile> outskirts_of(const World& world, VillageId village, Random& dice);

CreatureId add_creature(World& world, CreatureKindId kind, VillageId village, Tile tile,
                        BuildingId pen = {});
void add_livestock(World& world, BuildingId pen);

/// Whoever was after it is interrupted.
void remove_creature(World& world, CreatureId id);

/// True if that kills it.
bool wound_creature(World& world, CreatureId id);

/// Once a day: wild things come in to make up their numbers, and in mild seasons a pen that has
/// lost a beast gains one. `all_at_once` is for a new world.
void renew_wildlife(World& world, VillageId village, bool all_at_once);

/// Wakes the shy creatures that someone on a tile has come close to.
void startle_creatures(World& world, PersonId by);

void startle_creatures_by_the_avatar(World& world);

/// For one that stands on a tile: runs away from another, if there is a way.
void bolt_from(World& world, CreatureId id, Tile feared);

void wake_creature(World& world, CreatureId id);

/// Grazes for a while, or moves on a few tiles. A wild one keeps to the country.
void wander(World& world, CreatureId id);

/// Stands still for some ticks.
void linger(World& world, CreatureId id, Gait gait, Tick ticks);

}  // namespace inglewold
