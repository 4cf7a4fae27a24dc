#include "sim/listing.hpp"

#include "sim/room.hpp"

namespace inglewold {
namespace {

int sign_of(bool listed) {
  return listed ? 1 : -1;
}

template <class List, class Member>
void set_member(List& sorted, Member id, bool listed) {
  const auto before = std::ranges::lower_bound(sorted, id) - sorted.begin();
  if (listed) {
    sorted.insert(sorted.begin() + before, id);
  } else {
    sorted.erase(sorted.begin() + before);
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
  occupant.slot = listed ? slot % (kMaxMapTiles * kMaxMapTiles) : 0;
}

void list_reminder(World& world, Tile tile, bool listed) {
  if (const Tick due = listed ? wants_work_at(world, tile) : 0; due > 0 && due >= world.tick) {
    world.reminders.add({due, tile});
  }
}

void retie_claims(Indexes& index, PersonId id, const Ties& before, const Ties& after) {
  if (before.resource) {
    index.harvester[before.resource.index] = {};
  }
  if (after.resource) {
    index.harvester[after.resource.index] = id;
  }
  if (before.pile) {
    index.set_aside[before.pile.index] -= before.set_aside;
  }
  if (after.pile) {
    index.set_aside[after.pile.index] += after.set_aside;
  }
  if (before.creature) {
    set_member(index.pursuers[before.creature.index], id, false);
  }
  if (after.creature) {
    set_member(index.pursuers[after.creature.index], id, true);
  }
}

/// The tile that says which village and which chunk a pile belongs to.
Tile home_of(const World& world, const Pile& pile) {
  return pile.holder ? world.buildings[pile.holder].corner : pile.tile;
}

/// A site's piles are used up or let go before its stage changes, so this cannot go stale.
bool is_stock(const World& world, const Pile& pile) {
  const Building* holder = world.buildings.find(pile.holder);
  return holder == nullptr || (holder->stage != Stage::kSite && world.kind_of(*holder).stores > 0);
}

void count_goods(World& world, const Pile& pile, int amount) {
  const Tile home = home_of(world, pile);
  const VillageId village = world.village_at(home);
  world.index.villages[village].stock[pile.goods.good.index] += is_stock(world, pile) ? amount : 0;
  note_change(world, home);
  announce_work(world, village, world.content->interests.in_good[pile.goods.good.index]);
}

template <class Index, class Walker>
void move_in_index(Index& index, Id<Walker> id, Walker& walker, Tile tile) {
  if (walker.tile != tile) {
    index.move(id, std::exchange(walker.tile, tile), tile);
  }
}

}  // namespace

void set_placed(World& world, ResourceId id, bool placed) {
  const Resource& resource = world.resources[id];
  world.index.harvester.resize(world.resources.slot_count());
  set_occupant(world, resource.tile, Occupant::Kind::kResource, id.index, placed);
  world.index.resources[resource.kind.index].set_listed(id, resource.tile, placed);
  ++world.upkeep.occupancy_updates;
}

void set_placed(World& world, BuildingId id, bool placed) {
  const Footprint footprint = world.footprint(world.buildings[id]);
  world.index.links.resize(world.buildings.slot_count());
  reserve_links(world.index.links[id.index], world.kind_of(id), *world.content);
  for (const Tile tile : footprint.tiles) {
    set_occupant(world, tile, Occupant::Kind::kBuilding, id.index, placed);
  }
  Occupant& doorstep = world.index.occupancy[footprint.door];
  if (placed) {
    ++doorstep.doors;
  } else {
    --doorstep.doors;
  }
  ++world.upkeep.occupancy_updates;
}

void set_placed(World& world, PersonId id, bool placed) {
  const Person& person = world.people[id];
  world.index.people.set_listed(id, person.tile, placed);
  if (person.guest) {
    world.index.guests += sign_of(placed);
  } else {
    set_member(world.index.villages[person.village].people, id, placed);
  }
}

void set_placed(World& world, CreatureId id, bool placed) {
  const Creature& creature = world.creatures[id];
  world.index.pursuers.resize(world.creatures.slot_count());
  world.index.creatures.set_listed(id, creature.tile, placed);
  set_member(world.index.villages[creature.village].creatures, id, placed);
}

void set_listed(World& world, ResourceId id, bool listed) {
  const Resource& resource = world.resources[id];
  const VillageId village = world.village_at(resource.tile);
  if (resource.marked) {
    world.index.villages[village].marked.set_listed(id, resource.tile, listed);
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
  VillageIndex& village = world.index.villages[world.village_at(home_of(world, pile))];
  world.index.set_aside.resize(world.piles.slot_count());
  set_link(world, pile.holder, &BuildingLinks::piles, id, listed);
  if (!pile.holder) {
    village.loose_piles.set_listed(id, pile.tile, listed);
  }
  if (is_stock(world, pile)) {
    village.stock_piles[pile.goods.good.index].set_listed(id, pile.tile, listed);
  }
  count_goods(world, pile, sign_of(listed) * pile.goods.amount);
}

void set_listed(World& world, PersonId id, bool listed) {
  const Ties ties = ties_of(world.people[id]);
  retie(world, id, listed ? Ties{} : ties, listed ? ties : Ties{});
}

void set_listed(World& world, CreatureId id, bool listed) {
  const Creature& creature = world.creatures[id];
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

void add_to_amount(World& world, PileId id, int amount) {
  world.piles[id].goods.amount += amount;
  count_goods(world, world.piles[id], amount);
}

Ties ties_of(const Person& person) {
  const Task& task = person.task;
  return {.home = person.home,
          .workplace = person.post.workplace,
          .pinned_to = person.pinned_to,
          .lender = person.lender,
          .visited = task.building,
          .resource = task.resource,
          .creature = task.creature,
          .pile = task.pile,
          .set_aside = task.goods.amount,
          .digs = task.action == Action::kDig ? std::optional(task.spot) : std::nullopt,
          .awaits_work = task.action == Action::kAwaitWork,
          .asleep = person.is_asleep()};
}

void retie(World& world, PersonId id, const Ties& before, const Ties& after) {
  const auto relink = [&](BuildingId Ties::* tie, std::vector<PersonId> BuildingLinks::* list) {
    if (before.*tie != after.*tie) {
      set_link(world, before.*tie, list, id, false);
      set_link(world, after.*tie, list, id, true);
    }
  };
  relink(&Ties::home, &BuildingLinks::residents);
  relink(&Ties::workplace, &BuildingLinks::workers);
  relink(&Ties::pinned_to, &BuildingLinks::pinned);
  relink(&Ties::lender, &BuildingLinks::borrowers);
  relink(&Ties::visited, &BuildingLinks::visitors);
  if (before.awaits_work != after.awaits_work) {
    set_member(world.index.villages[world.people[id].village].awaiting_work, id, after.awaits_work);
  }
  if (before.digs) {
    set_member(world.index.villages[world.people[id].village].being_dug, *before.digs, false);
  }
  if (after.digs) {
    set_member(world.index.villages[world.people[id].village].being_dug, *after.digs, true);
  }
  world.index.sleepers += (after.asleep ? 1 : 0) - (before.asleep ? 1 : 0);
  retie_claims(world.index, id, before, after);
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
      .people = PeopleIndex(size),
      .creatures = CreatureIndex(size),
      .harvester = std::vector<PersonId>(world.resources.slot_count()),
      .set_aside = std::vector<int>(world.piles.slot_count()),
      .links = std::vector<BuildingLinks>(world.buildings.slot_count()),
      .pursuers = std::vector<Pursuers>(world.creatures.slot_count()),
  };
  // Listing announces work, but here nothing has changed.
  std::vector<Village> villages = world.villages;
  const auto list = [&world](auto id, const auto& /*entity*/) {
    set_placed(world, id, true);
    set_listed(world, id, true);
  };
  world.resources.for_each(list);
  world.buildings.for_each(list);
  world.piles.for_each(list);
  world.creatures.for_each(list);
  world.people.for_each(list);
  world.villages = std::move(villages);
}

}  // namespace inglewold
