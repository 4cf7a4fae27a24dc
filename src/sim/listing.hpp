#pragma once

#include <utility>

#include "sim/world.hpp"

namespace inglewold {

/// Enters an entity in every index that it belongs in as it now stands, or takes it out of them.
/// These and the next two are the only code that writes to the indexes.
void set_listed(World& world, ResourceId id, bool listed);
void set_listed(World& world, BuildingId id, bool listed);
void set_listed(World& world, PileId id, bool listed);
void set_listed(World& world, PersonId id, bool listed);
void set_listed(World& world, CreatureId id, bool listed);

/// Changes where someone is listed and nothing else, which is all that most steps of a walk do.
void set_tile(World& world, PersonId id, Tile tile);
void set_tile(World& world, CreatureId id, Tile tile);

void rebuild_indexes(World& world);

template <class T>
Pool<T>& pool_of(World& world) {
  return std::get<Pool<T>&>(
      std::tie(world.resources, world.buildings, world.piles, world.people, world.creatures));
}

template <class T>
Id<T> add_entity(World& world, T entity) {
  const Id<T> id = pool_of<T>(world).add(std::move(entity));
  set_listed(world, id, true);
  return id;
}

template <class T>
void remove_entity(World& world, Id<T> id) {
  set_listed(world, id, false);
  pool_of<T>(world).remove(id);
}

/// The way to change whatever an index reads: change(entity) runs while it is out of them.
template <class T, class Change>
void change_entity(World& world, Id<T> id, Change change) {
  set_listed(world, id, false);
  change(pool_of<T>(world)[id]);
  set_listed(world, id, true);
}

}  // namespace inglewold
