#include "sim/places.hpp"

namespace inglewold {
namespace {

template <class Accepts>
std::optional<Tile> nearest_on_rim(const World& world, const TileRect& ring, Tile from,
                                   Accepts accepts) {
  std::optional<Tile> best;
  for_each_on_rim(ring, [&](Tile tile) {
    const bool nearer = !best || squared_distance(from, tile) < squared_distance(from, *best);
    if (nearer && world.router.connected(from, tile) && accepts(tile)) {
      best = tile;
    }
  });
  return best;
}

}  // namespace

std::optional<Tile> standing_place_beside(const World& world, Tile target, Tile from) {
  return nearest_on_rim(world, TileRect::around(target, 1), from, kAnything);
}

std::optional<Tile> free_spot(const World& world, BuildingId building, const TileRect& ring,
                              Tile from) {
  return nearest_on_rim(world, ring, from, [&](Tile tile) {
    const auto has_it = [&](PersonId visitor) {
      const Task& task = world.people[visitor].task;
      return task.goods.amount == 0 && task.spot == tile;
    };
    return !world.land.tiles[tile].is_wet() &&
           std::ranges::none_of(world.links(building).visitors, has_it);
  });
}

bool is_within_reach(const World& world, Tile tile) {
  const auto can_walk_there = [&](PersonId person) {
    return world.router.connected(world.people[person].tile, tile);
  };
  return is_open(world.router.costs(), tile) &&
         world.index.people.nearest(tile, world.content->work.range_tiles, can_walk_there);
}

}  // namespace inglewold
