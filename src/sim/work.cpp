#include "sim/work.hpp"

#include "sim/construction.hpp"
#include "sim/piles.hpp"
#include "sim/places.hpp"
#include "sim/routine.hpp"
#include "sim/tasks.hpp"

namespace inglewold {
namespace {

std::optional<Task> nearest_harvest(const World& world, const SpatialIndex<Resource>& resources,
                                    Tile from, int range_tiles) {
  const ResourceId found = resources.nearest(from, range_tiles, [&](ResourceId id) {
    const Resource& resource = world.resources[id];
    return !world.index.harvester[id.index] && resource.ripe_at <= world.tick &&
           standing_place_beside(world, resource.tile, from);
  });
  return found ? std::optional(Task{.action = Action::kHarvest, .resource = found}) : std::nullopt;
}

/// Nearest to the store that it will go to, wherever the gatherer has strolled.
std::optional<Task> find_gathering_for_stock(const World& world, Tile from) {
  const Content& content = *world.content;
  for (const GoodId good : content.goods.ids()) {
    if (world.index.stock[good.index] < content.goods[good].gather_up_to) {
      const Building* store = world.buildings.find(nearest_store_with_room(world, from, good));
      const Tile base = store == nullptr ? from : world.footprint(*store).door;
      if (auto task = find_gathering(world, base, good, content.work.gathering_range_tiles)) {
        return task;
      }
    }
  }
  return std::nullopt;
}

Task carry_from(const World& world, PileId pile, BuildingId to) {
  const GoodId good = world.piles[pile].goods.good;
  const int amount = std::min(
      {unclaimed_in(world, pile), room_for(world, to, good), world.content->goods[good].carry});
  return {.action = Action::kPickUp, .pile = pile, .building = to, .goods = {good, amount}};
}

/// The nearest stock of something that a site lacks, or that a fire is low on with none coming.
PileId supply_for(const World& world, BuildingId id, Tile from) {
  const Building& building = world.buildings[id];
  const BuildingKind& kind = world.kind_of(building);
  if (!world.can_reach(from, id)) {
    return {};
  }
  if (building.stage == Stage::kStanding) {
    const bool low = wants_work_at(world, building.corner) <= world.tick &&
                     on_its_way(world, id, kind.burns.good) == 0;
    return low ? nearest_stock(world, from, kind.burns.good) : PileId{};
  }
  for (const Goods& cost : kind.cost) {
    if (room_for(world, id, cost.good) > 0) {
      if (const PileId pile = nearest_stock(world, from, cost.good)) {
        return pile;
      }
    }
  }
  return {};
}

std::optional<Task> find_supplying(const World& world, Tile from) {
  const int range = world.content->work.range_tiles;
  const auto can_be_supplied = [&](BuildingId id) {
    return static_cast<bool>(supply_for(world, id, from));
  };
  const auto is_begun = [&](BuildingId id) {
    return !world.links(id).piles.empty() || !world.links(id).visitors.empty();
  };
  BuildingId found = world.index.fires.nearest(from, range, can_be_supplied);
  if (!found) {
    // Scarce wood spread over every site would finish none of them.
    found = world.index.works.nearest(
        from, range, [&](BuildingId id) { return is_begun(id) && can_be_supplied(id); });
  }
  if (!found) {
    found = world.index.works.nearest(from, range, can_be_supplied);
  }
  return found ? std::optional(carry_from(world, supply_for(world, found, from), found))
               : std::nullopt;
}

/// A builder's place at a site that has its materials, or at something to take down.
std::optional<Task> building_work_at(const World& world, BuildingId id, Tile from) {
  const Building& building = world.buildings[id];
  const bool is_site = building.stage == Stage::kSite;
  if ((is_site && !has_all_materials(world, id)) ||
      std::ssize(world.links(id).visitors) >= world.content->work.builders_per_site) {
    return std::nullopt;
  }
  const TileRect tiles = world.footprint(building).tiles;
  const TileRect ring = tiles.grown(world.kind_of(building).solid ? 1 : 0);
  const std::optional<Tile> spot = free_spot(world, id, ring, from);
  if (!spot) {
    return std::nullopt;
  }
  return Task{
      .action = is_site ? Action::kBuild : Action::kDismantle, .building = id, .spot = *spot};
}

std::optional<Task> find_building(const World& world, Tile from) {
  const BuildingId found = world.index.works.nearest(
      from, world.content->work.range_tiles,
      [&](BuildingId id) { return building_work_at(world, id, from).has_value(); });
  return found ? building_work_at(world, found, from) : std::nullopt;
}

std::optional<Task> find_hauling(const World& world, Tile from) {
  const auto store_for = [&](PileId pile) {
    return nearest_store_with_room(world, world.piles[pile].tile, world.piles[pile].goods.good);
  };
  const PileId found =
      world.index.loose_piles.nearest(from, world.content->work.range_tiles, [&](PileId pile) {
        return unclaimed_in(world, pile) > 0 &&
               world.router.connected(from, world.piles[pile].tile) && store_for(pile);
      });
  return found ? std::optional(carry_from(world, found, store_for(found))) : std::nullopt;
}

std::optional<Task> find_work_of_kind(const World& world, Work work, Tile from) {
  switch (work) {
    case Work::kFell:
      return nearest_harvest(world, world.index.marked, from, world.content->work.range_tiles);
    case Work::kGather:
      return find_gathering_for_stock(world, from);
    case Work::kSupply:
      return find_supplying(world, from);
    case Work::kBuild:
      return find_building(world, from);
    case Work::kHaul:
      break;
  }
  return find_hauling(world, from);
}

}  // namespace

std::optional<Task> find_work(const World& world, JobId job, Tile from) {
  for (const Work work : world.content->jobs[job].work) {
    if (auto task = find_work_of_kind(world, work, from)) {
      return task;
    }
  }
  return std::nullopt;
}

std::optional<Task> find_gathering(const World& world, Tile from, GoodId good, int range_tiles) {
  for (const ResourceKindId kind : world.content->resources.ids()) {
    const Harvest& harvest = world.content->resources[kind].harvest;
    if (!harvest.marked && harvest.yield.amount > 0 && harvest.yield.good == good) {
      if (auto task =
              nearest_harvest(world, world.index.resources[kind.index], from, range_tiles)) {
        return task;
      }
    }
  }
  return std::nullopt;
}

void offer_work(World& world, Tile near) {
  if (period_of_day(world) != Period::kWork) {
    return;
  }
  for (const JobId job : world.content->jobs.ids()) {
    while (const PersonId id = world.index.idle[job.index].nearest(
               near, world.content->work.range_tiles, kAnything)) {
      const std::optional<Task> task = find_work(world, job, world.people[id].tile);
      if (!task) {
        break;
      }
      interrupt(world, id, *task);
    }
  }
}

}  // namespace inglewold
