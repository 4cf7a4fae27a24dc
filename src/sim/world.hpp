#pragma once

#include <memory>
#include <vector>

#include "nav/router.hpp"
#include "sim/agenda.hpp"
#include "sim/spatial_index.hpp"
#include "sim/state.hpp"

namespace inglewold {

/// What stands on a tile.
struct Occupant {
  enum class Kind : std::uint8_t { kNothing, kResource, kBuilding };
  std::uint32_t slot = 0;
  Kind kind = Kind::kNothing;
  std::uint8_t doors = 0;  ///< That open onto the tile.
  bool operator==(const Occupant&) const = default;
};

/// Who and what refers to one building, each in id order.
struct BuildingLinks {
  std::vector<PileId> piles;
  std::vector<PersonId> residents;
  std::vector<PersonId> visitors;  ///< Those whose task names it.
  bool operator==(const BuildingLinks&) const = default;
};

/// Quick answers about the state. They are a function of it alone, and sim/listing.hpp keeps them
/// so.
struct Indexes {
  Grid<Occupant> occupancy;

  std::vector<SpatialIndex<Resource>> resources;  ///< By kind.
  SpatialIndex<Resource> marked;
  std::vector<PersonId> harvester;  ///< By resource slot.

  std::vector<SpatialIndex<Pile>> stock_piles;  ///< By good: those that are loose or in a store.
  SpatialIndex<Pile> loose_piles;
  std::vector<int> stock;      ///< By good: how much the stock piles hold.
  std::vector<int> set_aside;  ///< By pile slot: how much of it tasks have claimed.

  SpatialIndex<Building> works;  ///< Sites, and what is condemned. The next three hold neither.
  SpatialIndex<Building> fires;
  SpatialIndex<Building> stores;
  SpatialIndex<Building> homes;
  std::vector<BuildingLinks> links;  ///< By building slot.
  int finished_buildings = 0;
  int beds = 0;

  SpatialIndex<Person> people;
  std::vector<SpatialIndex<Person>> idle;  ///< By job.
  int sleepers = 0;

  INGLEWOLD_FIELDS(occupancy, resources, marked, harvester, stock_piles, loose_piles, stock,
                   set_aside, works, fires, stores, homes, links, finished_buildings, beds, people,
                   idle, sleepers)
};

/// How often a chunk has changed, which tells a view what to copy again. It steers nothing.
struct ChunkChanges {
  std::uint32_t ground = 1;  ///< Its roads, or what stands on it.
  std::uint32_t things = 1;  ///< Anything at all but people.
  bool operator==(const ChunkChanges&) const = default;
};

/// One world: its state, and what is derived from that to make a tick cheap.
struct World : State {
  /// Derives all the rest, so a world made from a copy of another's state goes on exactly like it.
  World(std::shared_ptr<const Content> rules, State state);

  std::shared_ptr<const Content> content;
  Indexes index;
  Router router;
  Agenda<PersonId> alarms;
  Agenda<Tile> reminders;  ///< Of work that time alone will bring.
  Grid<ChunkChanges> changes;
  /// Counts changes to resources, piles, buildings and claims. Only ever compared across one step.
  std::uint64_t work_changes = 0;

  [[nodiscard]] const BuildingKind& kind_of(const Building& building) const {
    return content->buildings[building.kind];
  }
  [[nodiscard]] const ResourceKind& kind_of(const Resource& resource) const {
    return content->resources[resource.kind];
  }
  [[nodiscard]] Footprint footprint(const Building& building) const {
    return footprint_of(kind_of(building), building.corner, building.facing);
  }
  [[nodiscard]] const BuildingLinks& links(BuildingId building) const {
    return index.links[building.index];
  }
  [[nodiscard]] bool can_reach(Tile from, BuildingId building) const {
    return router.connected(from, footprint(buildings[building]).door);
  }

  [[nodiscard]] ResourceId resource_at(Tile tile) const;
  [[nodiscard]] BuildingId building_at(Tile tile) const;
};

std::uint64_t checksum(const State& state);

/// What the router should have for a tile: the one place that says what blocks.
std::uint8_t tile_cost(const World& world, Tile tile);

/// When the plant on a tile ripens, or the fire with its corner there runs low; 0 or less if it
/// never will, or always had.
Tick wants_work_at(const World& world, Tile tile);

/// Counts a change to what stands or lies on a tile.
inline void note_change(World& world, Tile tile) {
  ++world.changes[chunk_of(tile)].things;
  ++world.work_changes;
}

/// Tells the router and the views that what lies or stands on some tiles has changed.
void refresh_ground(World& world, const TileRect& area);

}  // namespace inglewold
