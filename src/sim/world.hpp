#pragma once

#include <memory>
#include <vector>

#include "nav/router.hpp"
#include "sim/agenda.hpp"
#include "sim/closures.hpp"
#include "sim/indexes.hpp"
#include "sim/tile_search.hpp"

namespace inglewold {

/// How often a chunk has changed, which tells a view what to copy again. It steers nothing.
struct ChunkChanges {
  std::uint32_t ground = 1;  ///< Its roads, or what stands on it.
  std::uint32_t things = 1;  ///< Anything at all but people and creatures.
  bool operator==(const ChunkChanges&) const = default;
};

/// How often some things that should be rare have been done. They steer nothing.
struct UpkeepCounts {
  std::int64_t route_checks = 0;
  std::int64_t occupancy_updates = 0;
};

/// One world: its state, and what is derived from that to make a tick cheap.
struct World : State {
  /// Derives all the rest, so a world made from a copy of another's state goes on exactly like it.
  World(std::shared_ptr<const Content> rules, State state);

  std::shared_ptr<const Content> content;
  Indexes index;
  Router router;
  Agenda<PersonId> alarms;
  Agenda<CreatureId> creature_alarms;
  Agenda<Tile> reminders;  ///< Of work that time alone will bring.
  Grid<ChunkChanges> changes;
  Closures closures;
  TileSearch beast_search;
  UpkeepCounts upkeep;

  [[nodiscard]] const BuildingKind& kind_of(const Building& building) const {
    return content->buildings[building.kind];
  }
  [[nodiscard]] const BuildingKind& kind_of(BuildingId id) const { return kind_of(buildings[id]); }
  [[nodiscard]] const ResourceKind& kind_of(const Resource& resource) const {
    return content->resources[resource.kind];
  }
  [[nodiscard]] const CreatureKind& kind_of(const Creature& creature) const {
    return content->creatures[creature.kind];
  }
  [[nodiscard]] Footprint footprint(const Building& building) const {
    return footprint_of(kind_of(building), building.corner, building.facing);
  }
  [[nodiscard]] Tile door_of(BuildingId id) const { return footprint(buildings[id]).door; }
  [[nodiscard]] VillageId village_of(BuildingId id) const {
    return village_at(buildings[id].corner);
  }
  [[nodiscard]] const BuildingLinks& links(BuildingId building) const {
    return index.links[building.index];
  }
  [[nodiscard]] const VillageIndex& holdings(VillageId village) const {
    return index.villages[village];
  }
  [[nodiscard]] bool can_reach(Tile from, BuildingId building) const {
    return router.connected(from, door_of(building));
  }

  [[nodiscard]] int villagers() const { return people.size() - index.guests; }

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
}

inline constexpr std::uint64_t kAllWork = UINT64_MAX;

/// Says that there may now be work of some kinds, given as the bits of WorkKind.
inline void announce_work(World& world, VillageId village, std::uint64_t kinds) {
  world.villages[village].searched_in_vain &= ~kinds;
}

/// Tells the router and the views that what lies or stands on some tiles has changed.
void refresh_ground(World& world, const TileRect& area);

}  // namespace inglewold
