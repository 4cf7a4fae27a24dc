#include "sim/world.hpp"

#include "sim/listing.hpp"

namespace inglewold {

World::World(std::shared_ptr<const Content> rules, State state)
    : State(std::move(state)),
      content(std::move(rules)),
      changes(land.tiles.bounds().chunks().high) {
  rebuild_indexes(*this);
  CostGrid costs(land.tiles.size());
  for (const Tile tile : costs.bounds()) {
    costs[tile] = tile_cost(*this, tile);
  }
  router = Router(std::move(costs));
  people.for_each([this](PersonId id, const Person& person) {
    if (person.wake_at != kNever) {
      alarms.add({person.wake_at, id});
    }
  });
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
  if (world.resource_at(tile) || !is_walkable(world.land, tile)) {
    return kBlocked;
  }
  if (const Building* building = world.buildings.find(world.building_at(tile))) {
    if (world.kind_of(*building).solid) {
      return kBlocked;
    }
    // It can be walked across, but folk would rather go round flames and heaps of goods.
    const BuildingKind& kind = world.kind_of(*building);
    const Footprint footprint = world.footprint(*building);
    if (kind.is_fire() ? tile == footprint.tiles.centre()
                       : kind.stores > 0 && tile != footprint.door) {
      return kMaxTileCost;
    }
  }
  const LandTile& ground = world.land.tiles[tile];
  const WalkingRules& walking = world.content->walking;
  if (ground.is_wet()) {
    return walking.ford;
  }
  return ground.road ? walking.road : walking.grass;
}

Tick wants_work_at(const World& world, Tile tile) {
  if (const Building* building = world.buildings.find(world.building_at(tile))) {
    const Burning& burns = world.kind_of(*building).burns;
    return building->corner == tile ? building->lit_until - burns.holds / 2 * burns.each_lasts : 0;
  }
  const Resource* resource = world.resources.find(world.resource_at(tile));
  return resource == nullptr ? 0 : resource->ripe_at;
}

void refresh_ground(World& world, const TileRect& area) {
  for (const Tile tile : area) {
    world.router.set_cost(tile, tile_cost(world, tile));
  }
  for (const Tile chunk : area.chunks()) {
    ++world.changes[chunk].ground;
    ++world.changes[chunk].things;
  }
}

}  // namespace inglewold
