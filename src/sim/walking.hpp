#pragma once

#include <span>

#include "sim/world.hpp"

namespace inglewold {

/// A walker wakes this often, to be listed where they now are and to look at the way ahead. So
/// their true place, and all that they have checked, is within this many tiles of the listed one.
inline constexpr int kLegSteps = 8;

void set_alarm(World& world, PersonId id, Tick tick);

/// The position in a walker's route of the last tile that they have reached.
std::size_t route_step_at(const Person& person, Tick tick);
Tile tile_at(const Person& person, Tick tick);

/// Joins the route queue, and stands still until served.
void ask_for_route(World& world, PersonId id, Tile goal);

/// Sets off along what the queue has planned.
void start_route(World& world, PersonId id, std::span<const Tile> tiles);

/// For a walker who wakes: goes on with the next leg, or returns false where the route ends or has
/// become blocked.
bool walk_on(World& world, PersonId id);

/// Wakes someone as soon as they stand on a tile: a walker finishes the step that they are taking.
void halt(World& world, PersonId id);

/// After tiles have become blocked: lifts anyone on them to `refuge`, and stops those who were
/// about to cross them. Walkers further off find out when they get near.
void clear_the_way(World& world, const TileRect& blocked, Tile refuge);

}  // namespace inglewold
