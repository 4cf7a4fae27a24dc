#pragma once

#include <optional>

#include "sim/world.hpp"

namespace inglewold {

/// The tile next to a blocked one that is nearest to `from`, of those that can be walked to.
std::optional<Tile> standing_place_beside(const World& world, Tile target, Tile from);
/// Whether there is any, which is quicker to tell.
bool has_standing_place(const World& world, Tile target, Tile from);

/// A dry tile on the rim of `ring` that can be walked to from `from` and that no visitor of the
/// building has claimed, the nearest to it.
std::optional<Tile> free_spot(const World& world, BuildingId building, const TileRect& ring,
                              Tile from);

/// The same, on a bank near the building's door.
std::optional<Tile> free_spot_by_water(const World& world, BuildingId building, Tile from);

/// A wet tile beside this one, if there is any.
std::optional<Tile> water_beside(const World& world, Tile tile);

/// The first for which holds(tile) is true, in squares that widen round `from`, on the map.
template <class Holds>
std::optional<Tile> first_tile_round(const World& world, Tile from, int range_tiles, Holds holds) {
  std::optional<Tile> best;
  for (int ring = 0; ring <= range_tiles && !best; ++ring) {
    for_each_on_rim(TileRect::around(from, ring), [&](Tile tile) {
      const bool nearer = !best || squared_distance(from, tile) < squared_distance(from, *best);
      if (nearer && world.land.tiles.contains(tile) && holds(tile)) {
        best = tile;
      }
    });
  }
  return best;
}

std::optional<Tile> nearest_open_tile(const World& world, Tile from, int range_tiles);

/// The nearest resource of the kinds for which of_kind(kind) holds that accepts(id); or none.
template <class OfKind, class Accepts>
ResourceId nearest_resource(const World& world, Tile from, int range_tiles, OfKind of_kind,
                            Accepts accepts) {
  ResourceId best;
  for (const ResourceKindId kind : world.content->resources.ids()) {
    const ResourceId found =
        of_kind(world.content->resources[kind])
            ? world.index.resources[kind.index].nearest(from, range_tiles, accepts)
            : ResourceId{};
    if (found && (!best || squared_distance(from, world.resources[found].tile) <
                               squared_distance(from, world.resources[best].tile))) {
      best = found;
    }
  }
  return best;
}

/// Anywhere in a square, which may reach off the map.
inline Tile any_tile_near(Tile middle, int reach_tiles, Random& dice) {
  const int east = dice.between(-reach_tiles, reach_tiles);
  return middle + Tile{east, dice.between(-reach_tiles, reach_tiles)};
}

/// An open tile from which a village's people can walk about: where most of them can get to.
Tile foothold_of(const World& world, VillageId village);

/// Whether anyone lives near enough to a tile to work there, and can walk to it.
bool is_within_reach(const World& world, Tile tile);

/// The same for any of the tiles round one.
bool can_be_walked_up_to(const World& world, Tile tile);

}  // namespace inglewold
