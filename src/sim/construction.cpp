#include "sim/construction.hpp"

#include "sim/listing.hpp"
#include "sim/piles.hpp"
#include "sim/places.hpp"
#include "sim/tasks.hpp"
#include "sim/walking.hpp"
#include "sim/wildlife.hpp"

namespace inglewold {
namespace {

void set_stage(World& world, BuildingId id, Stage stage) {
  interrupt_visitors(world, id);
  change_entity(world, id, [stage](Building& building) {
    building.stage = stage;
    building.work_done = 0;
  });
}

/// After a building has changed what its tiles are to a walker: nothing is left buried.
void settle_ground(World& world, const Footprint& footprint) {
  refresh_ground(world, footprint.tiles);
  const auto is_walkable_now = [&](Tile tile) { return is_open(world.router.costs(), tile); };
  if (!any_tile_in(footprint.tiles, std::not_fn(is_walkable_now))) {
    return;
  }
  // A wall stands on its own door. Whoever is lifted off it goes to the village's side.
  const Tile foothold = foothold_of(world, world.village_at(footprint.door));
  std::optional<Tile> refuge = is_walkable_now(footprint.door)
                                   ? footprint.door
                                   : standing_place_beside(world, footprint.door, foothold);
  if (!refuge) {
    refuge = nearest_open_tile(world, footprint.door, kMaxMapTiles);
  }
  dig_out_piles(world, footprint.tiles, refuge.value_or(foothold));
  clear_the_way(world, footprint.tiles, refuge.value_or(foothold));
}

/// Those at work on a wall as its last gap closes climb over it, to the side that `inside` is on.
void climb_over(World& world, Tile wall, Tile inside) {
  constexpr int kAtTheWallTiles = 5;
  const std::optional<Tile> landing = standing_place_beside(world, wall, inside);
  for (const PersonId id : world.index.people.all_in(TileRect::around(wall, kAtTheWallTiles))) {
    if (landing && !world.router.connected(tile_at(world.people[id], world.tick), inside)) {
      stand_at(world, id, *landing);
    }
  }
}

void salvage(World& world, const BuildingKind& kind, Tile door) {
  for (const Goods& cost : kind.cost) {
    const int amount = cost.amount * world.content->work.salvage_percent / 100;
    world.ledger.brought[cost.good.index] += amount;
    drop_goods(world, door, cost.with_amount(amount));
  }
}

/// Calls release(id) for the last of a building's list until none is left.
template <class T, class Release>
void release_all(const std::vector<Id<T>>& list, Release release) {
  while (!list.empty()) {
    release(list.back());
  }
}

}  // namespace

BuildingId add_site(World& world, BuildingKindId kind, Tile corner, Facing facing) {
  const BuildingKind& rules = world.content->buildings[kind];
  const BuildingId id =
      add_entity(world, Building{.kind = kind,
                                 .corner = corner,
                                 .facing = facing,
                                 .workers = static_cast<std::uint8_t>(rules.employs.workers)});
  const Footprint footprint = world.footprint(world.buildings[id]);
  if (rules.form != Form::kGate && rules.form != Form::kBridge) {
    for (const Tile tile : footprint.tiles) {
      // An edit copies the chunk if it is shared.
      if (world.land.tiles[tile].road) {
        world.land.tiles.edit(tile).road = false;
      }
    }
  }
  settle_ground(world, footprint);
  return id;
}

bool has_all_materials(const World& world, BuildingId site) {
  return std::ranges::all_of(world.kind_of(site).cost, [&](const Goods& cost) {
    return held_by(world, site, cost.good) >= cost.amount;
  });
}

void finish_building(World& world, BuildingId site) {
  release_all(world.links(site).piles,
              [&](PileId pile) { use_held_goods(world, site, world.piles[pile].goods); });
  set_stage(world, site, Stage::kStanding);
  const Tile foothold = foothold_of(world, world.village_of(site));
  settle_ground(world, world.footprint(world.buildings[site]));
  if (world.kind_of(site).form == Form::kWall) {
    climb_over(world, world.door_of(site), foothold);
  }
  for (int head = 0; head < world.kind_of(site).livestock.count; ++head) {
    add_livestock(world, site);
  }
}

void condemn(World& world, BuildingId building) {
  const BuildingLinks& links = world.links(building);
  release_all(links.residents, [&](PersonId id) { set_home(world, id, {}); });
  release_all(links.workers, [&](PersonId id) { dismiss(world, id); });
  release_all(links.pinned, [&](PersonId id) { set_pin(world, id, {}); });
  release_all(links.borrowers, [&](PersonId id) { give_back_tool(world, id); });
  set_stage(world, building, Stage::kCondemned);
}

void reprieve(World& world, BuildingId building) {
  set_stage(world, building, Stage::kStanding);
}

Tick work_needed(const Content& content, const Building& building) {
  const Tick to_build = content.buildings[building.kind].work;
  return building.stage == Stage::kSite
             ? to_build
             : std::max(1, to_build * content.work.demolition_percent / 100);
}

void work_on_building(World& world, BuildingId id, Tick work) {
  change_entity(world, id, [work](Building& building) { building.work_done += work; });
  const Building& building = world.buildings[id];
  if (building.work_done < work_needed(*world.content, building)) {
    return;
  }
  if (building.stage == Stage::kSite) {
    finish_building(world, id);
  } else {
    remove_building(world, id);
  }
}

void remove_building(World& world, BuildingId id) {
  const Building building = world.buildings[id];
  const Footprint footprint = world.footprint(building);
  interrupt_visitors(world, id);
  // The piles stay where they are, so whoever has claimed from them need not be told.
  release_all(world.links(id).piles, [&](PileId pile) {
    change_entity(world, pile, [](Pile& loose) { loose.holder = {}; });
  });
  release_all(world.links(id).livestock, [&](CreatureId beast) { remove_creature(world, beast); });
  if (building.stage != Stage::kSite) {
    salvage(world, world.kind_of(building), footprint.door);
  }
  remove_entity(world, id);
  settle_ground(world, footprint);
}

}  // namespace inglewold
