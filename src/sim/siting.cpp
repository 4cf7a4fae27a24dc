#include "sim/siting.hpp"

#include "sim/places.hpp"

namespace inglewold {
namespace {

/// A way round a new building must be found within this many tiles of it.
constexpr int kDetourTiles = 10;
constexpr int kSiteSearchTiles = 40;

Reason check_tiles(const World& world, const TileRect& tiles) {
  int lowest_cm = INT32_MAX;
  int highest_cm = INT32_MIN;
  for (const Tile tile : tiles) {
    if (const Reason reason = check_ground(world, tile)) {
      return reason;
    }
    if (world.index.occupancy[tile].doors > 0) {
      return {ReasonCode::kBlocksADoor};
    }
    lowest_cm = std::min(lowest_cm, world.land.tiles[tile].height_cm);
    highest_cm = std::max(highest_cm, world.land.tiles[tile].height_cm);
  }
  const bool too_steep = highest_cm - lowest_cm > world.content->work.most_fall_under_a_building_cm;
  return {too_steep ? ReasonCode::kTooSteep : ReasonCode::kNone};
}

/// Whether all the open tiles along a building's walls could still be walked to from its door. If
/// so, it cuts nobody off from anything.
bool leaves_a_way_round(const World& world, const Footprint& footprint) {
  const TileRect window = footprint.tiles.grown(kDetourTiles);
  Grid<std::uint8_t> reached(window.high - window.low);
  std::vector<Tile> frontier{footprint.door};
  while (!frontier.empty()) {
    const Tile tile = frontier.back();
    frontier.pop_back();
    if (window.contains(tile) && reached[tile - window.low] == 0 &&
        !footprint.tiles.contains(tile) && is_open(world.router.costs(), tile)) {
      reached[tile - window.low] = 1;
      for (const Tile step : kSideSteps) {
        frontier.push_back(tile + step);
      }
    }
  }
  bool all_reached = true;
  for_each_on_rim(footprint.tiles.grown(1), [&](Tile tile) {
    all_reached = all_reached && (reached[tile - window.low] != 0 ||
                                  !world.router.connected(tile, footprint.door));
  });
  return all_reached;
}

bool has_elbow_room(const World& world, const Footprint& footprint) {
  return !any_tile_in(footprint.tiles.grown(1), [&](Tile tile) {
    return !world.land.tiles.contains(tile) || world.building_at(tile) ||
           (footprint.tiles.contains(tile) && world.land.tiles[tile].road);
  });
}

}  // namespace

Reason check_ground(const World& world, Tile tile) {
  if (!world.land.tiles.contains(tile)) {
    return {ReasonCode::kOffTheMap};
  }
  if (world.land.tiles[tile].is_wet()) {
    return {ReasonCode::kUnderWater};
  }
  if (const Building* building = world.buildings.find(world.building_at(tile))) {
    return {ReasonCode::kBuildingInTheWay, building->kind.index};
  }
  if (const Resource* resource = world.resources.find(world.resource_at(tile))) {
    return {ReasonCode::kResourceInTheWay, resource->kind.index};
  }
  return {is_cliff(world.land, tile) ? ReasonCode::kTooSteep : ReasonCode::kNone};
}

Reason check_site(const World& world, const PlaceBuilding& site) {
  if (!world.content->buildings.contains(site.kind) || site.facing > Facing::kWest) {
    return {ReasonCode::kUnknownKind};
  }
  if (!world.land.tiles.contains(site.corner)) {
    return {ReasonCode::kOffTheMap};
  }
  const BuildingKind& kind = world.content->buildings[site.kind];
  const Footprint footprint = footprint_of(kind, site.corner, site.facing);
  if (const Reason reason = check_tiles(world, footprint.tiles)) {
    return reason;
  }
  if (check_ground(world, footprint.door)) {
    return {ReasonCode::kDoorIsBlocked};
  }
  if (!is_within_reach(world, footprint.door)) {
    return {ReasonCode::kOutOfReach};
  }
  return {kind.solid && !leaves_a_way_round(world, footprint) ? ReasonCode::kWallsOffGround
                                                              : ReasonCode::kNone};
}

std::optional<PlaceBuilding> find_site(const World& world, BuildingKindId kind, Tile near) {
  const BuildingKind& shape = world.content->buildings[kind];
  std::optional<PlaceBuilding> best;
  int best_squared = kSiteSearchTiles * kSiteSearchTiles;
  for (int ring = 0; ring * ring < best_squared; ++ring) {
    for_each_on_rim(TileRect::around(near, ring), [&](Tile centre) {
      const Facing facing = facing_towards(centre, world.land.camp());
      const PlaceBuilding site{kind, corner_for_centre(shape, centre, facing), facing};
      if (squared_distance(centre, near) < best_squared &&
          has_elbow_room(world, footprint_of(shape, site.corner, facing)) &&
          !check_site(world, site)) {
        best = site;
        best_squared = squared_distance(centre, near);
      }
    });
  }
  return best;
}

}  // namespace inglewold
