#pragma once

#include <optional>

#include "sim/world.hpp"

namespace inglewold {

/// The tile next to a blocked one that is nearest to `from`, of those that can be walked to.
std::optional<Tile> standing_place_beside(const World& world, Tile target, Tile from);

/// A tile on the rim of `ring` that a person can walk to and that no other visitor of the building
/// has claimed, the nearest to them.
std::optional<Tile> free_spot(const World& world, BuildingId building, const TileRect& ring,
                              Tile from);

/// Of two things on tiles, either of which may be none, the one nearer to `from`; the first of
/// equals.
template <class T>
Id<T> nearer_of(const Pool<T>& pool, Tile from, Id<T> first, Id<T> second) {
  if (!first || !second) {
    return first ? first : second;
  }
  return squared_distance(from, pool[second].tile) < squared_distance(from, pool[first].tile)
             ? second
             : first;
}

/// Whether anyone lives near enough to a tile to work there, and can walk to it.
bool is_within_reach(const World& world, Tile tile);

}  // namespace inglewold
