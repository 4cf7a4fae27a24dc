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
  if (task.building) {
    set_member(index.links[task.building.index].visitors, id, listed);
  }
}

}  // namespace

void set_listed(World& world, ResourceId id, bool listed) {
  const Resource& resource = world.resources[id];
  Indexes& index = world.index;
  index.harvester.resize(world.resources.slot_count());
  set_occupant(world, resource.tile, Occupant::Kind::kResource, id.index, listed);
  index.resources[resource.kind.index].set_listed(id, resource.tile, listed);
  if (resource.marked) {
    index.marked.set_listed(id, resource.tile, listed);
  }
  list_reminder(world, resource.tile, listed);
  note_change(world, resource.tile);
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

  const auto list_if = [&](bool belongs, SpatialIndex<Building>& buildings) {
    if (belongs) {
      buildings.set_listed(id, footprint.door, listed);
    }
  };
  const bool in_use = building.stage == Stage::kStanding;
  list_if(!in_use, index.works);
  list_if(in_use && kind.is_fire(), index.fires);
  list_if(in_use && kind.stores > 0, index.stores);
  list_if(in_use && kind.beds > 0, index.homes);
  index.finished_buildings += building.stage == Stage::kSite ? 0 : sign_of(listed);
  index.beds += in_use ? sign_of(listed) * kind.beds : 0;
  list_reminder(world, building.corner, listed);
  note_change(world, building.corner);
}

void set_listed(World& world, PileId id, bool listed) {
  const Pile& pile = world.piles[id];
  Indexes& index = world.index;
  index.set_aside.resize(world.piles.slot_count());
  const Building* holder = world.buildings.find(pile.holder);
  if (holder == nullptr) {
    index.loose_piles.set_listed(id, pile.tile, listed);
  } else {
    set_member(index.links[pile.holder.index].piles, id, listed);
  }
  // A site's piles are used up or let go before its stage changes, so this cannot go stale.
  if (holder == nullptr || holder->stage != Stage::kSite) {
    index.stock_piles[pile.goods.good.index].set_listed(id, pile.tile, listed);
    index.stock[pile.goods.good.index] += sign_of(listed) * pile.goods.amount;
  }
  note_change(world, holder == nullptr ? pile.tile : holder->corner);
}

void set_listed(World& world, PersonId id, bool listed) {
  const Person& person = world.people[id];
  Indexes& index = world.index;
  index.people.set_listed(id, person.tile, listed);
  if (person.task.action == Action::kIdle) {
    index.idle[person.job.index].set_listed(id, person.tile, listed);
  }
  if (person.is_asleep()) {
    index.sleepers += sign_of(listed);
  }
  if (person.home) {
    set_member(index.links[person.home.index].residents, id, listed);
  }
  list_claims(world, id, person.task, listed);
}

void rebuild_indexes(World& world) {
  const Tile size = world.land.tiles.size();
  const Content& content = *world.content;
  const SpatialIndex<Building> no_buildings(size);
  world.index = {
      .occupancy = Grid<Occupant>(size),
      .resources = std::vector(content.resources.size(), SpatialIndex<Resource>(size)),
      .marked = SpatialIndex<Resource>(size),
      .harvester = std::vector<PersonId>(world.resources.slot_count()),
      .stock_piles = std::vector(content.goods.size(), SpatialIndex<Pile>(size)),
      .loose_piles = SpatialIndex<Pile>(size),
      .stock = std::vector<int>(content.goods.size()),
      .set_aside = std::vector<int>(world.piles.slot_count()),
      .works = no_buildings,
      .fires = no_buildings,
      .stores = no_buildings,
      .homes = no_buildings,
      .links = std::vector<BuildingLinks>(world.buildings.slot_count()),
      .people = SpatialIndex<Person>(size),
      .idle = std::vector(content.jobs.size(), SpatialIndex<Person>(size)),
  };
  const auto list = [&world](auto id, const auto& /*entity*/) { set_listed(world, id, true); };
  world.resources.for_each(list);
  world.buildings.for_each(list);
  world.piles.for_each(list);
  world.people.for_each(list);
}

}  // namespace inglewold
