#include "sim/world.hpp"

#include "sim/listing.hpp"

namespace inglewold {
namespace {

template <class Walker>
void set_alarms(const Pool<Walker>& walkers, Agenda<Id<Walker>>& alarms) {
  walkers.for_each([&](Id<Walker> id, const Walker& walker) {
    if (walker.wake_at != kNever) {
      alarms.add({walker.wake_at, id});
    }
  });
}

std::uint8_t cost_of_ground(const World& world, Tile tile) {
  if (world.resource_at(tile) || !is_walkable(world.land, tile)) {
    return kBlocked;
  }
  const LandTile& ground = world.land.tiles[tile];
  const WalkingRules& walking = world.content->walking;
  if (ground.is_bridged()) {
    return walking.road;
  }
  if (ground.is_wet()) {
    return walking.ford;
  }
  return ground.road ? walking.road : walking.grass;
}

std::uint8_t cost_within(const World& world, const Building& building, Tile tile) {
  const BuildingKind& kind = world.kind_of(building);
  const WalkingRules& walking = world.content->walking;
  const bool built = building.stage != Stage::kSite;
  switch (kind.form) {
    case Form::kSolid:
      return kBlocked;
    case Form::kWall:
      return built ? kBlocked : cost_of_ground(world, tile);
    case Form::kGate:
    case Form::kBridge:
      return built ? walking.road : cost_of_ground(world, tile);
    case Form::kOpen:
      break;
  }
  // It can be walked across, but folk would rather go round flames, heaps of goods and crops.
  const Footprint footprint = world.footprint(building);
  if (kind.is_fire() ? tile != footprint.tiles.centre() : tile == footprint.door) {
    return cost_of_ground(world, tile);
  }
  return kind.is_fire() || kind.stores > 0 ? kMaxTileCost : walking.crops;
}

}  // namespace

World::World(std::shared_ptr<const Content> rules, State state)
    : State(std::move(state)),
      content(std::move(rules)),
      alarms(tick),
      creature_alarms(tick),
      reminders(tick),
      changes(land.tiles.bounds().chunks().high),
      closures(land.tiles.size(), tick) {
  rebuild_indexes(*this);
  CostGrid costs(land.tiles.size());
  for (const Tile tile : costs.bounds()) {
    costs[tile] = tile_cost(*this, tile);
  }
  router = Router(std::move(costs));
  set_alarms(people, alarms);
  set_alarms(creatures, creature_alarms);
}

ResourceId World::resource_at(Tile tile) const {
  const Occupant& occupant = index.occupancy[tile];
  return occupant.kind == Occupant::Kind::kResource ? resources.id_at(occupant.slot) : ResourceId{};
}

BuildingId World::building_at(Tile tile) const {
  const Occupant& occupant = index.occupancy[tile];
  return occupant.kind == Occupant::Kind::kBuilding ? buildings.id_at(occupant.slot) : BuildingId{};
}

std::uint64_t checksum(const State& state) {
  return hash_of(state);
}

std::uint8_t tile_cost(const World& world, Tile tile) {
  const Building* building = world.buildings.find(world.building_at(tile));
  return building == nullptr ? cost_of_ground(world, tile) : cost_within(world, *building, tile);
}

Tick wants_work_at(const World& world, Tile tile) {
  if (const Building* building = world.buildings.find(world.building_at(tile))) {
    const BuildingKind& kind = world.kind_of(*building);
    return building->corner == tile && kind.is_fire()
               ? building->lit_until - kind.burns.holds / 2 * kind.burns.each_lasts
               : 0;
  }
  const Resource* resource = world.resources.find(world.resource_at(tile));
  return resource == nullptr ? 0 : resource->ripe_at;
}

void refresh_ground(World& world, const TileRect& area) {
  bool ways_changed = false;
  bool closed = false;
  for (const Tile tile : area) {
    const std::uint8_t cost = tile_cost(world, tile);
    const bool was_open = is_open(world.router.costs(), tile);
    ways_changed = ways_changed || (cost != kBlocked) != was_open;
    closed = closed || (was_open && cost == kBlocked);
    world.router.set_cost(tile, cost);
  }
  if (closed) {
    world.closures.add(area, world.tick);
  }
  if (ways_changed) {
    announce_work(world, world.village_at(area.low), kAllWork);
  }
  for (const Tile chunk : area.chunks()) {
    ++world.changes[chunk].ground;
    ++world.changes[chunk].things;
  }
}

}  // namespace inglewold
