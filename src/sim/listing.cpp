#include "sim/listing.hpp"

namespace inglewold {
namespace {

int sign_of(bool listed) {
  return listed ? 1 : -1;
}

template <class T>
void set_member(std::vector<Id<T>>& sorted, Id<T> id, bool listed) {
  const auto place = std::ranges::lower_bound(sorted, id);
  if (listed) {
    sorted.insert(place, id);
  } else {
    sorted.erase(place);
  }
}

template <class T>
void set_link(World& world, BuildingId building, std::vector<Id<T>> BuildingLinks::* list, Id<T> id,
              bool listed) {
  if (building) {
    set_member(world.index.links[building.index].*list, id, listed);
  }
}

void set_occupant(World& world, Tile tile, Occupant::Kind kind, std::uint32_t slot, bool listed) {
  Occupant& occupant = world.index.occupancy[tile];
  occupant.kind = listed ? kind : Occupant::Kind::kNothing;
  occupant.slot = listed ? slot : 0;
}

void list_reminder(World& world, Tile tile, bool listed) {
  if (const Tick due = listed ? wants_work_at(world, tile) : 0; due > 0 && due >= world.tick) {
    world.reminders.add({due, tile});
  }
}

void list_claims(World& world, PersonId id, const Task& task, bool listed) {
  Indexes& index = world.index;
  if (task.resource) {
    index.harvester[task.resource.index] = listed ? id : PersonId{};
  }
  if (task.pile) {
    index.set_aside[task.pile.index] += sign_of(listed) * task.goods.amount;
  }
  if (task.creature) {
    set_member(index.pursuers[task.creature.index], id, listed);
  }
  set_link(world, task.building, &BuildingLinks::visitors, id, listed);
}

template <class Walker>
void move_in_index(SpatialIndex<Walker>& index, Id<Walker> id, Walker& walker, Tile tile) {
  if (walker.tile != tile) {
    index.set_listed(id, walker.tile, false);
    index.set_listed(id, walker.tile = tile, true);
  }
}

}  // namespace

void set_listed(World& world, ResourceId id, bool listed) {
  const Resource& resource = world.resources[id];
  const VillageId village = world.village_at(resource.tile);
  Indexes& index = world.index;
  index.harvester.resize(world.resources.slot_count());
  set_occupant(world, resource.tile, Occupant::Kind::kResource, id.index, listed);
  index.resources[resource.kind.index].set_listed(id, resource.tile, listed);
  if (resource.marked) {
    index.villages[village].marked.set_listed(id, resource.tile, listed);
  }
  list_reminder(world, resource.tile, listed);
  note_change(world, resource.tile);
  announce_work(world, village, world.content->interests.in_resources);
}

void set_listed(World& world, BuildingId id, bool listed) {
  const Building& building = world.buildings[id];
  const BuildingKind& kind = world.kind_of(building);
  const Footprint footprint = world.footprint(building);
  Indexes& index = world.index;
  index.links.resize(world.buildings.slot_count());
  for (const Tile tile : footprint.tiles) {
    set_occupant(world, tile, Occupant::Kind::kBuilding, id.index, listed);
  }
  std::uint8_t& doors = index.occupancy[footprint.door].doors;
  doors = static_cast<std::uint8_t>(doors + sign_of(listed));

  VillageIndex& village = index.villages[world.village_of(id)];
  const auto list_if = [&](bool belongs, Roster<Building>& buildings) {
    if (belongs) {
      buildings.set_listed(id, footprint.door, listed);
    }
  };
  const bool in_use = building.stage == Stage::kStanding;
  list_if(!in_use, village.works);
  list_if(in_use && kind.is_fire(), village.fires);
  list_if(in_use && kind.stores > 0, village.stores);
  list_if(in_use && kind.beds > 0, village.homes);
  list_if(in_use && kind.is_workplace(), village.workplaces);
  index.finished_buildings += building.stage == Stage::kSite ? 0 : sign_of(listed);
  village.beds += in_use ? sign_of(listed) * kind.beds : 0;
  list_reminder(world, building.corner, listed);
  note_change(world, building.corner);
  announce_work(world, world.village_of(id),
                WorkKind::of(building.kind).bit() | WorkKind::of(Chore::kBuild).bit() |
                    WorkKind::of(Chore::kSupply).bit() | WorkKind::of(Chore::kHaul).bit());
}

void set_listed(World& world, PileId id, bool listed) {
  const Pile& pile = world.piles[id];
  const Building* holder = world.buildings.find(pile.holder);
  const Tile home = holder == nullptr ? pile.tile : holder->corner;
  VillageIndex& village = world.index.villages[world.village_at(home)];
  world.index.set_aside.resize(world.piles.slot_count());
  set_link(world, pile.holder, &BuildingLinks::piles, id, listed);
  if (holder == nullptr) {
    village.loose_piles.set_listed(id, pile.tile, listed);
  }
  // A site's piles are used up or let go before its stage changes, so this cannot go stale.
  if (holder == nullptr || (holder->stage != Stage::kSite && world.kind_of(*holder).stores > 0)) {
    village.stock_piles[pile.goods.good.index].set_listed(id, pile.tile, listed);
    village.stock[pile.goods.good.index] += sign_of(listed) * pile.goods.amount;
  }
  note_change(world, home);
  announce_work(world, world.village_at(home),
                world.content->interests.in_good[pile.goods.good.index]);
}

void set_listed(World& world, PersonId id, bool listed) {
  const Person& person = world.people[id];
  VillageIndex& village = world.index.villages[person.village];
  world.index.people.set_listed(id, person.tile, listed);
  set_member(village.people, id, listed);
  if (person.task.action == Action::kAwaitWork) {
    set_member(village.awaiting_work, id, listed);
  }
  if (person.is_asleep()) {
    world.index.sleepers += sign_of(listed);
  }
  set_link(world, person.home, &BuildingLinks::residents, id, listed);
  set_link(world, person.post.workplace, &BuildingLinks::workers, id, listed);
  set_link(world, person.pinned_to, &BuildingLinks::pinned, id, listed);
  set_link(world, person.lender, &BuildingLinks::borrowers, id, listed);
  list_claims(world, id, person.task, listed);
}

void set_listed(World& world, CreatureId id, bool listed) {
  const Creature& creature = world.creatures[id];
  world.index.pursuers.resize(world.creatures.slot_count());
  world.index.creatures.set_listed(id, creature.tile, listed);
  set_member(world.index.villages[creature.village].creatures, id, listed);
  set_link(world, creature.pen, &BuildingLinks::livestock, id, listed);
  announce_work(world, creature.village, world.content->interests.in_creatures);
}

void set_tile(World& world, PersonId id, Tile tile) {
  move_in_index(world.index.people, id, world.people[id], tile);
}

void set_tile(World& world, CreatureId id, Tile tile) {
  Creature& creature = world.creatures[id];
  move_in_index(world.index.creatures, id, creature, tile);
  if (!creature.pen) {
    announce_work(world, creature.village, world.content->interests.in_creatures);
  }
}

void rebuild_indexes(World& world) {
  const Tile size = world.land.tiles.size();
  const Content& content = *world.content;
  const VillageIndex empty_village{.stock_piles = std::vector<Roster<Pile>>(content.goods.size()),
                                   .stock = std::vector<int>(content.goods.size())};
  world.index = {
      .occupancy = Grid<Occupant>(size),
      .villages = std::vector(world.villages.size(), empty_village),
      .resources = std::vector(content.resources.size(), SpatialIndex<Resource>(size)),
      .people = SpatialIndex<Person>(size),
      .creatures = SpatialIndex<Creature>(size),
      .harvester = std::vector<PersonId>(world.resources.slot_count()),
      .set_aside = std::vector<int>(world.piles.slot_count()),
      .links = std::vector<BuildingLinks>(world.buildings.slot_count()),
      .pursuers = std::vector<std::vector<PersonId>>(world.creatures.slot_count()),
  };
  // Listing announces work, but here nothing has changed.
  std::vector<Village> villages = world.villages;
  const auto list = [&world](auto id, const auto& /*entity*/) { set_listed(world, id, true); };
  world.resources.for_each(list);
  world.buildings.for_each(list);
  world.piles.for_each(list);
  world.creatures.for_each(list);
  world.people.for_each(list);
  world.villages = std::move(villages);
}

}  // namespace inglewold
