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

bool is_free_spot(const World& world, BuildingId building, Tile tile) {
  const auto has_it = [&](PersonId visitor) {
    const Task& task = world.people[visitor].task;
    return task.goods.amount == 0 && task.spot == tile;
  };
  return !world.land.tiles[tile].is_wet() &&
         std::ranges::none_of(world.links(building).visitors, has_it);
}

Tile open_tile_in_the_middle(const World& world, Tile middle) {
  for (int reach = 0; reach <= kChunkTiles; ++reach) {
    for (const Tile tile : TileRect::around(middle, reach).clipped(world.land.tiles.bounds())) {
      if (world.router.connected(tile, tile)) {
        return tile;
      }
    }
  }
  return middle;
}

}  // namespace

std::optional<Tile> standing_place_beside(const World& world, Tile target, Tile from) {
  return nearest_on_rim(world, TileRect::around(target, 1), from, kAnything);
}

bool has_standing_place(const World& world, Tile target, Tile from) {
  return std::ranges::any_of(
      kNeighbourSteps, [&](Tile step) { return world.router.connected(from, target + step); });
}

std::optional<Tile> free_spot(const World& world, BuildingId building, const TileRect& ring,
                              Tile from) {
  return nearest_on_rim(world, ring, from,
                        [&](Tile tile) { return is_free_spot(world, building, tile); });
}

std::optional<Tile> free_spot_by_water(const World& world, BuildingId building, Tile from) {
  const BuildingKind& kind = world.kind_of(building);
  const int range = kind.beside.within_tiles + std::max(kind.size.x, kind.size.y);
  return first_tile_round(world, world.door_of(building), range, [&](Tile tile) {
    return world.router.connected(from, tile) && is_free_spot(world, building, tile) &&
           water_beside(world, tile);
  });
}

std::optional<Tile> water_beside(const World& world, Tile tile) {
  for (const Tile step : kSideSteps) {
    if (world.land.tiles.contains(tile + step) && world.land.tiles[tile + step].is_wet()) {
      return tile + step;
    }
  }
  return std::nullopt;
}

std::optional<Tile> nearest_open_tile(const World& world, Tile from, int range_tiles) {
  return first_tile_round(world, from, range_tiles,
                          [&](Tile tile) { return is_open(world.router.costs(), tile); });
}

Tile foothold_of(const World& world, VillageId village) {
  constexpr std::size_t kCanvassed = 9;
  const std::vector<PersonId>& people = world.holdings(village).people;
  if (people.empty()) {
    return open_tile_in_the_middle(world, world.villages[village].centre);
  }
  // Boyer and Moore's majority vote.
  Tile leader = world.villages[village].centre;
  int lead = 0;
  for (const PersonId id : std::span(people).first(std::min(kCanvassed, people.size()))) {
    const Tile tile = world.people[id].tile;
    leader = lead == 0 ? tile : leader;
    lead += world.router.connected(leader, tile) ? 1 : -1;
  }
  const Tile centre = world.villages[village].centre;
  return world.router.connected(leader, centre) ? centre : leader;
}

bool is_within_reach(const World& world, Tile tile) {
  const auto can_walk_there = [&](PersonId person) {
    return world.router.connected(world.people[person].tile, tile);
  };
  return is_open(world.router.costs(), tile) &&
         world.index.people.nearest(tile, world.content->work.range_tiles, can_walk_there);
}

bool can_be_walked_up_to(const World& world, Tile tile) {
  return std::ranges::any_of(kNeighbourSteps,
                             [&](Tile step) { return is_within_reach(world, tile + step); });
}

}  // namespace inglewold
