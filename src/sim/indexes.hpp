#pragma once

#include <vector>

#include "sim/roster.hpp"
#include "sim/spatial_index.hpp"
#include "sim/state.hpp"

namespace inglewold {

/// What stands on a tile.
struct Occupant {
  enum class Kind : std::uint8_t { kNothing, kResource, kBuilding };
  // Four bytes, as the largest map has 2^24 tiles: no more things than that can stand on it.
  std::uint32_t slot : 24 = 0;
  Kind kind : 2 = Kind::kNothing;
  std::uint8_t doors : 6 = 0;  ///< That open onto the tile.
  bool operator==(const Occupant&) const = default;
};

/// Who and what refers to one building, each in id order.
struct BuildingLinks {
  std::vector<PileId> piles;
  std::vector<PersonId> residents;
  std::vector<PersonId> visitors;  ///< Those whose task names it.
  std::vector<PersonId> workers;   ///< Those whose post it is.
  std::vector<PersonId> pinned;
  std::vector<PersonId> borrowers;
  std::vector<CreatureId> livestock;
  bool operator==(const BuildingLinks&) const = default;
};

/// What one village has. Lists of ids are in id order, and a building's tile is its door.
struct VillageIndex {
  std::vector<Roster<Pile>> stock_piles;  ///< By good: those that are loose or in a store.
  std::vector<int> stock;                 ///< By good: how much the stock piles hold.
  Roster<Pile> loose_piles;
  Roster<Resource> marked;
  std::vector<Tile> being_dug;  ///< In order.

  Roster<Building> works;  ///< Sites, and what is condemned. The next four hold neither.
  Roster<Building> fires;
  Roster<Building> stores;
  Roster<Building> homes;
  Roster<Building> workplaces;
  int beds = 0;

  std::vector<PersonId> people;
  std::vector<PersonId> awaiting_work;
  std::vector<CreatureId> creatures;
  bool operator==(const VillageIndex&) const = default;
};

// Each has room for those of a whole village in one bucket.
using PeopleIndex = SpatialIndex<Person, 64>;
using CreatureIndex = SpatialIndex<Creature, 32>;
using Pursuers = SmallVector<PersonId, 4>;

/// Quick answers about the state. They are a function of it alone, and sim/listing.hpp keeps them
/// so.
struct Indexes {
  Grid<Occupant> occupancy;
  std::vector<VillageIndex> villages;
  std::vector<SpatialIndex<Resource>> resources;  ///< By kind.
  PeopleIndex people;
  CreatureIndex creatures;

  std::vector<PersonId> harvester;   ///< By resource slot.
  std::vector<int> set_aside;        ///< By pile slot: how much of it tasks have claimed.
  std::vector<BuildingLinks> links;  ///< By building slot.
  std::vector<Pursuers> pursuers;    ///< By creature slot: those whose task names it.
  int finished_buildings = 0;
  int sleepers = 0;
  int guests = 0;  ///< They are in no village's list of people.

  INGLEWOLD_FIELDS(occupancy, villages, resources, people, creatures, harvester, set_aside, links,
                   pursuers, finished_buildings, sleepers, guests)
};

}  // namespace inglewold
