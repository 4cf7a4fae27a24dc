#pragma once

#include <span>

#include "sim/world.hpp"

namespace inglewold {

// A Walker is a Person or a Creature.

/// A walker wakes this often, to be listed where they now are and to heed any closure ahead. So
/// their true place, and all the way that they count on, is within this many tiles of the listed
/// one.
inline constexpr int kLegSteps = 8;

template <class Walker>
void set_alarm(World& world, Id<Walker> id, Tick tick);

/// As against standing, or awaiting one.
template <class Walker>
bool is_on_a_route(const Walker& walker) {
  return walker.walking && !walker.route.empty();
}

template <class Walker>
Tile tile_at(const Walker& walker, Tick tick) {
  return is_on_a_route(walker) ? walker.route.at(tick).tile : walker.tile;
}

/// Where they will next stand still.
template <class Walker>
Tile destination_of(const Walker& walker) {
  return tile_at(walker, kNever);
}

/// A walker's number in the route queue. People come before creatures.
inline constexpr std::uint32_t kFirstCreatureMover = 1U << 31U;
constexpr std::uint32_t mover_number(PersonId id) {
  return id.index;
}
constexpr std::uint32_t mover_number(CreatureId id) {
  return kFirstCreatureMover + id.index;
}

/// Joins the route queue, and stands still until served.
template <class Walker>
void ask_for_route(World& world, Id<Walker> id, Tile goal);

/// Leaves the route queue, if they are in it.
template <class Walker>
void withdraw_request(World& world, const Walker& walker) {
  if (walker.awaits_route()) {
    world.route_queue.withdraw(walker.ticket);
  }
}

/// Sets off along some tiles, the first of which is their own.
template <class Walker>
void start_route(World& world, Id<Walker> id, std::span<const Tile> tiles);

/// For a walker who wakes: goes on with the next leg, or returns false where the route ends or has
/// become blocked.
template <class Walker>
bool walk_on(World& world, Id<Walker> id);

/// Wakes someone as soon as they stand on a tile: a walker finishes the step that they are taking.
template <class Walker>
void halt(World& world, Id<Walker> id);

/// Lifts someone to a tile, where they wake at once.
template <class Walker>
void stand_at(World& world, Id<Walker> id, Tile tile);

/// After tiles may have become blocked: lifts anyone on those that have to `refuge`, and stops
/// those who were about to cross them. Walkers further off find out when they get near.
void clear_the_way(World& world, const TileRect& area, Tile refuge);

}  // namespace inglewold
