#include "sim/construction.hpp"

#include "sim/listing.hpp"
#include "sim/piles.hpp"
#include "sim/tasks.hpp"
#include "sim/walking.hpp"

namespace inglewold {
namespace {

void set_stage(World& world, BuildingId id, Stage stage) {
  interrupt_visitors(world, id);
  change_entity(world, id, [stage](Building& building) {
    building.stage = stage;
    building.work_done = 0;
  });
}

void salvage(World& world, const BuildingKind& kind, Tile door) {
  for (const Goods& cost : kind.cost) {
    const int amount = cost.amount * world.content->work.salvage_percent / 100;
    world.ledger.used[cost.good.index] -= amount;
    drop_goods(world, door, {cost.good, amount});
  }
}

}  // namespace

BuildingId add_site(World& world, BuildingKindId kind, Tile corner, Facing facing) {
  const BuildingId id = add_entity(world, Building{kind, corner, facing});
  const Footprint footprint = world.footprint(world.buildings[id]);
  for (const Tile tile : footprint.tiles) {
    world.land.tiles.edit(tile).road = false;
  }
  refresh_ground(world, footprint.tiles);
  if (world.content->buildings[kind].solid) {
    for (const PileId pile : world.index.loose_piles.all_in(footprint.tiles)) {
      change_entity(world, pile, [&](Pile& moved) { moved.tile = footprint.door; });
    }
    clear_the_way(world, footprint.tiles, footprint.door);
  }
  return id;
}

bool has_all_materials(const World& world, BuildingId site) {
  return std::ranges::all_of(world.kind_of(world.buildings[site]).cost, [&](const Goods& cost) {
    return held_by(world, site, cost.good) >= cost.amount;
  });
}

void finish_building(World& world, BuildingId site) {
  while (!world.links(site).piles.empty()) {
    const PileId pile = world.links(site).piles.back();
    world.ledger.used[world.piles[pile].goods.good.index] += world.piles[pile].goods.amount;
    remove_entity(world, pile);
  }
  set_stage(world, site, Stage::kStanding);
}

void condemn(World& world, BuildingId building) {
  while (!world.links(building).residents.empty()) {
    change_entity(world, world.links(building).residents.back(),
                  [](Person& person) { person.home = {}; });
  }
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

void remove_building(World& world, BuildingId id) {
  const Building building = world.buildings[id];
  const Footprint footprint = world.footprint(building);
  interrupt_visitors(world, id);
  // The piles stay where they are, so whoever has claimed from them need not be told.
  while (!world.links(id).piles.empty()) {
    change_entity(world, world.links(id).piles.back(), [](Pile& pile) { pile.holder = {}; });
  }
  if (building.stage != Stage::kSite) {
    salvage(world, world.kind_of(building), footprint.door);
  }
  remove_entity(world, id);
  refresh_ground(world, footprint.tiles);
}

}  // namespace inglewold
