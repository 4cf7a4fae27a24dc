#include "sim/forestry.hpp"

#include "sim/listing.hpp"
#include "sim/places.hpp"
#include "sim/walking.hpp"

namespace inglewold {
namespace {

constexpr int kClearOfTheVillageTiles = 2;

}  // namespace

bool is_free_to_harvest(const World& world, ResourceId id, Tile from) {
  return !world.index.harvester[id.index] && world.avatar.resource != id &&
         has_standing_place(world, world.resources[id].tile, from);
}

std::optional<Task> find_harvest(const World& world, Tile from, Tile around, int range_tiles,
                                 GoodId good, bool regrowing_only) {
  const ResourceId found = nearest_resource(
      world, around, range_tiles,
      [&](const ResourceKind& kind) {
        return kind.harvest.yield.good == good && kind.harvest.seasons.at_tick(world.tick) &&
               (!regrowing_only || kind.harvest.regrows > 0);
      },
      [&](ResourceId id) {
        return world.resources[id].ripe_at <= world.tick && is_free_to_harvest(world, id, from);
      });
  return found ? std::optional(Task{.action = Action::kHarvest, .resource = found}) : std::nullopt;
}

int count_trees(const World& world, Tile around, int range_tiles) {
  int trees = 0;
  for (const ResourceKindId kind : world.content->resources.ids()) {
    if (world.content->resources[kind].is_tree()) {
      world.index.resources[kind.index].for_each_in(TileRect::around(around, range_tiles),
                                                    [&](ResourceId /*tree*/) { ++trees; });
    }
  }
  return trees;
}

bool can_plant(const World& world, Tile tile) {
  const auto is_closed = [&](Tile near) { return !is_open(world.router.costs(), near); };
  const auto is_used = [&](Tile near) {
    return world.building_at(near) || world.land.tiles[near].road;
  };
  const auto lies_there = [&](const auto& pile) { return pile.tile == tile; };
  return !any_tile_in(TileRect::around(tile, 1), is_closed) &&
         !world.land.tiles[tile].is_by_water() &&
         !any_tile_in(
             TileRect::around(tile, kClearOfTheVillageTiles).clipped(world.land.tiles.bounds()),
             is_used) &&
         std::ranges::none_of(world.holdings(world.village_at(tile)).loose_piles, lies_there);
}

std::optional<Task> find_planting(const World& world, BuildingId camp, Tile from) {
  constexpr int kTries = 24;
  const Employment& employs = world.kind_of(camp).employs;
  const Tile door = world.door_of(camp);
  const int trees = employs.keeps_trees == 0 ? 0 : count_trees(world, door, employs.range_tiles);
  if (trees >= employs.keeps_trees) {
    return std::nullopt;
  }
  // Looking must not change the world, so the dice are a function of the place, the day and the
  // trees.
  Random dice = world.dice.weather.at(door.x + door.y * kMaxMapTiles,
                                      day_number(world.tick) + trees * (kLastTick / kTicksPerDay));
  std::optional<Task> task;
  for (const ResourceKindId kind : world.content->resources.ids()) {
    const ResourceKind& tree = world.content->resources[kind];
    if (!tree.is_tree() || tree.harvest.yield.good != employs.recipes.front().output.good ||
        (task && dice.below(2) == 0)) {
      continue;
    }
    for (int attempt = 0; attempt < kTries; ++attempt) {
      const Tile tile = any_tile_near(door, employs.range_tiles, dice);
      if (squared_distance(tile, door) <= employs.range_tiles * employs.range_tiles &&
          world.router.connected(from, tile) && world.land.tiles[tile].woodland > 0 &&
          can_plant(world, tile)) {
        task = {.action = Action::kPlant, .spot = tile, .which = kind.index};
        break;
      }
    }
  }
  return task;
}

void take_harvest(World& world, ResourceId id, bool has_yielded, Tile from) {
  const Resource resource = world.resources[id];
  const ResourceKind& kind = world.kind_of(resource);
  if (kind.harvest.regrows > 0 && !resource.marked) {
    change_entity(world, id,
                  [&](Resource& picked) { picked.ripe_at = world.tick + kind.harvest.regrows; });
    return;
  }
  remove_entity(world, id);
  if (kind.is_tree() && has_yielded) {
    leave_stump(world, resource, from);
  }
  refresh_ground(world, TileRect::around(resource.tile, 0));
}

void leave_stump(World& world, const Resource& tree, Tile felled_from) {
  auto& stumps = world.villages[world.village_at(tree.tile)].stumps;
  const Stump* old = std::ranges::find(stumps, tree.tile, &Stump::tile);
  if (old == stumps.end() && stumps.size() == kMostStumps) {
    old = stumps.begin();
    refresh_ground(world, TileRect::around(old->tile, 0));
  }
  if (old != stumps.end()) {
    stumps.erase(old);
  }
  stumps.push_back({tree.kind, tree.tile, felled_from, world.tick});
}

void plant_sapling(World& world, ResourceKindId kind, Tile tile) {
  if (can_plant(world, tile)) {
    add_entity(world, Resource{.kind = kind,
                               .tile = tile,
                               .ripe_at = world.tick + world.content->resources[kind].matures});
    refresh_ground(world, TileRect::around(tile, 0));
    clear_the_way(world, TileRect::around(tile, 0), tile + kSideSteps[0]);
  }
}

}  // namespace inglewold
