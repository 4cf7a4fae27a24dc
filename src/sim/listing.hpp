#pragma once

#include <utility>

#include "sim/world.hpp"

namespace inglewold {

// These functions are the only code that writes to the indexes.

/// Enters an entity in the indexes of where it is and whose it is, or takes it out of them. That is
/// for when it comes and goes: nothing else writes to the occupancy map.
void set_placed(World& world, ResourceId id, bool placed);
void set_placed(World& world, BuildingId id, bool placed);
void set_placed(World& world, PersonId id, bool placed);
void set_placed(World& world, CreatureId id, bool placed);
inline void set_placed(World& /*world*/, PileId /*id*/, bool /*placed*/) {}

/// The same for every other index that it belongs in as it now stands.
void set_listed(World& world, ResourceId id, bool listed);
void set_listed(World& world, BuildingId id, bool listed);
void set_listed(World& world, PileId id, bool listed);
void set_listed(World& world, PersonId id, bool listed);
void set_listed(World& world, CreatureId id, bool listed);

/// Changes where someone is listed and nothing else, which is all that most steps of a walk do.
void set_tile(World& world, PersonId id, Tile tile);
void set_tile(World& world, CreatureId id, Tile tile);

/// The same for how much a pile holds, which must stay above nothing.
void add_to_amount(World& world, PileId id, int amount);

/// All that the indexes read of a person, but for their place.
struct Ties {
  BuildingId home;
  BuildingId workplace;
  BuildingId pinned_to;
  BuildingId lender;
  BuildingId visited;
  ResourceId resource;
  CreatureId creature;
  PileId pile;
  int set_aside = 0;
  std::optional<Tile> digs;
  bool awaits_work = false;
  bool asleep = false;
};
Ties ties_of(const Person& person);
/// Touches only the indexes in which the two differ.
void retie(World& world, PersonId id, const Ties& before, const Ties& after);

void rebuild_indexes(World& world);

template <class T>
Pool<T>& pool_of(World& world) {
  return std::get<Pool<T>&>(
      std::tie(world.resources, world.buildings, world.piles, world.people, world.creatures));
}

template <class T>
Id<T> add_entity(World& world, T entity) {
  const Id<T> id = pool_of<T>(world).add(std::move(entity));
  set_placed(world, id, true);
  set_listed(world, id, true);
  return id;
}

template <class T>
void remove_entity(World& world, Id<T> id) {
  set_listed(world, id, false);
  set_placed(world, id, false);
  pool_of<T>(world).remove(id);
}

/// The way to change whatever an index reads: change(entity) runs while it is out of them. It must
/// not move anything but a pile: a building is reshaped by removing it and adding another.
template <class T, class Change>
void change_entity(World& world, Id<T> id, Change change) {
  set_listed(world, id, false);
  change(pool_of<T>(world)[id]);
  set_listed(world, id, true);
}

/// People change far more often than anything else, and in one respect at a time.
template <class Change>
void change_entity(World& world, PersonId id, Change change) {
  Person& person = world.people[id];
  const Ties before = ties_of(person);
  change(person);
  retie(world, id, before, ties_of(person));
}

}  // namespace inglewold
