#include "sim/siting.hpp"

#include <bitset>

#include "sim/places.hpp"

namespace inglewold {
namespace {

/// A way round a new building must be found within this many tiles of it.
constexpr int kDetourTiles = 10;
constexpr int kFacesARoadWithinTiles = 7;

Reason check_fall(const World& world, int lowest_cm, int highest_cm, int allowances) {
  const int most_cm = allowances * world.content->work.most_fall_under_a_building_cm;
  return {highest_cm - lowest_cm > most_cm ? ReasonCode::kTooSteep : ReasonCode::kNone};
}

Reason check_tiles(const World& world, const BuildingKind& kind, const TileRect& tiles) {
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
  // Fields and pastures follow the ground.
  const bool is_land = kind.form == Form::kOpen && kind.is_workplace();
  return check_fall(world, lowest_cm, highest_cm, is_land ? 2 : 1);
}

Reason check_span(const World& world, const TileRect& tiles) {
  for (const Tile tile : tiles) {
    const Reason reason = check_ground(world, tile);
    if (reason && reason.code != ReasonCode::kUnderWater) {
      return reason;
    }
    if (world.index.occupancy[tile].doors > 0) {
      return {ReasonCode::kBlocksADoor};
    }
  }
  const LandTile& one_end = world.land.tiles[tiles.low];
  const LandTile& other_end = world.land.tiles[tiles.high - Tile{1, 1}];
  if (one_end.is_wet() || other_end.is_wet() ||
      !any_tile_in(tiles, [&](Tile tile) { return world.land.tiles[tile].is_wet(); })) {
    return {ReasonCode::kNeedsTwoBanks};
  }
  const auto [lowest_cm, highest_cm] = std::minmax(one_end.height_cm, other_end.height_cm);
  return check_fall(world, lowest_cm, highest_cm, 1);
}

Reason check_neighbourhood(const World& world, BuildingKindId kind, const Footprint& footprint,
                           bool ignores_resource_rule) {
  const Neighbourhood& beside = world.content->buildings[kind].beside;
  const TileRect near =
      footprint.tiles.grown(beside.within_tiles).clipped(world.land.tiles.bounds());
  if (beside.water &&
      !any_tile_in(near, [&](Tile tile) { return world.land.tiles[tile].is_wet(); })) {
    return {ReasonCode::kNeedsWater};
  }
  const auto has_the_resource = [&](Tile tile) {
    const Resource* resource = world.resources.find(world.resource_at(tile));
    return resource != nullptr && resource->kind == beside.resource;
  };
  if (beside.resource && !ignores_resource_rule && !any_tile_in(near, has_the_resource)) {
    return {ReasonCode::kNeedsResource, beside.resource->index};
  }
  return is_crowded_by_its_kind(world, kind, footprint.door)
             ? Reason{ReasonCode::kTooNearAnother, kind.index}
             : Reason{};
}

/// Whether all the open tiles along a building's walls could still be walked to from its door. If
/// so, it cuts nobody off from anything.
bool leaves_a_way_round(const World& world, const Footprint& footprint) {
  const TileRect window = footprint.tiles.grown(kDetourTiles);
  constexpr int kWidest = kMaxFootprintTiles + 2 * kDetourTiles;
  constexpr std::size_t kMostTiles = std::size_t{kWidest} * kWidest;
  const auto place_of = [&](Tile tile) {
    return (tile.y - window.low.y) * kWidest + tile.x - window.low.x;
  };
  std::bitset<kMostTiles> reached;
  SmallVector<Tile, kMostTiles> seen;
  const auto reach = [&](Tile tile) {
    if (window.contains(tile) && !reached[place_of(tile)] && !footprint.tiles.contains(tile) &&
        is_open(world.router.costs(), tile)) {
      reached.set(place_of(tile));
      seen.push_back(tile);
    }
  };
  reach(footprint.door);
  for (std::size_t next = 0; next < seen.size();) {
    const Tile tile = seen[next++];
    for (const Tile step : kSideSteps) {
      reach(tile + step);
    }
  }
  bool all_reached = true;
  for_each_on_rim(footprint.tiles.grown(1), [&](Tile tile) {
    all_reached =
        all_reached && (reached[place_of(tile)] || !world.router.connected(tile, footprint.door));
  });
  return all_reached;
}

/// All but whether it is unlocked, and whether anyone can get there.
Reason check_lie_of_the_land(const World& world, const PlaceBuilding& site,
                             bool ignores_resource_rule) {
  const BuildingKind& kind = world.content->buildings[site.kind];
  const Footprint footprint = footprint_of(kind, site.corner, site.facing);
  if (const Reason reason = kind.form == Form::kBridge
                                ? check_span(world, footprint.tiles)
                                : check_tiles(world, kind, footprint.tiles)) {
    return reason;
  }
  if (check_ground(world, footprint.door)) {
    return {ReasonCode::kDoorIsBlocked};
  }
  if (const Reason reason =
          check_neighbourhood(world, site.kind, footprint, ignores_resource_rule)) {
    return reason;
  }
  return {kind.is_solid() && !leaves_a_way_round(world, footprint) ? ReasonCode::kWallsOffGround
                                                                   : ReasonCode::kNone};
}

bool has_elbow_room(const World& world, const BuildingKind& kind, const Footprint& footprint) {
  if (kind.is_wall_or_gate()) {
    return true;
  }
  const bool keeps_off_roads = kind.form != Form::kBridge;
  return !any_tile_in(footprint.tiles.grown(1), [&](Tile tile) {
    return !world.land.tiles.contains(tile) || world.building_at(tile) ||
           (keeps_off_roads && footprint.tiles.contains(tile) && world.land.tiles[tile].road);
  });
}

/// The site with its middle on a tile, if that suits. A bridge has its middle over the water.
std::optional<PlaceBuilding> site_centred_on(const World& world, const SiteSearch& search,
                                             Tile centre, Tile foothold) {
  const BuildingKind& kind = world.content->buildings[search.kind];
  const bool is_bridge = kind.form == Form::kBridge;
  if (check_ground(world, centre).code !=
      (is_bridge ? ReasonCode::kUnderWater : ReasonCode::kNone)) {
    return std::nullopt;
  }
  const Tile middle_of_village = world.villages[world.village_at(foothold)].centre;
  const bool faces_road = kind.is_solid() || kind.form == Form::kOpen;
  const std::optional<Tile> road =
      faces_road ? nearest_road(world, centre, kFacesARoadWithinTiles) : std::nullopt;
  const Facing facing = facing_towards(centre, road.value_or(middle_of_village));
  const PlaceBuilding site{search.kind, corner_for_centre(kind, centre, facing), facing};
  const Footprint footprint = footprint_of(kind, site.corner, facing);
  const bool suits = has_elbow_room(world, kind, footprint) &&
                     world.router.connected(foothold, footprint.door) &&
                     world.village_at(site.corner) == world.village_at(foothold) &&
                     !check_lie_of_the_land(world, site, search.ignores_resource_rule);
  return suits ? std::optional(site) : std::nullopt;
}

}  // namespace

Reason check_ground(const World& world, Tile tile) {
  if (!world.land.tiles.contains(tile)) {
    return {ReasonCode::kOffTheMap};
  }
  if (const Building* building = world.buildings.find(world.building_at(tile))) {
    return {ReasonCode::kBuildingInTheWay, building->kind.index};
  }
  if (const Resource* resource = world.resources.find(world.resource_at(tile))) {
    return {ReasonCode::kResourceInTheWay, resource->kind.index};
  }
  if (world.land.tiles[tile].is_bridged()) {
    return {ReasonCode::kBridgeInTheWay};
  }
  if (world.land.tiles[tile].is_wet()) {
    return {ReasonCode::kUnderWater};
  }
  return {is_walkable(world.land, tile) ? ReasonCode::kNone : ReasonCode::kTooSteep};
}

BuildingId wall_replaced_by(const World& world, const PlaceBuilding& site) {
  const BuildingId there = world.building_at(site.corner);
  const bool replaces = there && world.kind_of(there).form == Form::kWall &&
                        world.content->buildings[site.kind].form == Form::kGate;
  return replaces ? there : BuildingId{};
}

Reason check_site(const World& world, const PlaceBuilding& site) {
  if (!world.content->buildings.contains(site.kind) || site.facing > Facing::kWest) {
    return {ReasonCode::kUnknownKind};
  }
  if (!world.land.tiles.contains(site.corner)) {
    return {ReasonCode::kOffTheMap};
  }
  const BuildingKind& kind = world.content->buildings[site.kind];
  if (kind.unlocked_by > world.villages[world.village_at(site.corner)].milestone) {
    return {ReasonCode::kLocked, kind.unlocked_by.index};
  }
  if (wall_replaced_by(world, site)) {
    return {can_be_walked_up_to(world, site.corner) ? ReasonCode::kNone : ReasonCode::kOutOfReach};
  }
  if (const Reason reason = check_lie_of_the_land(world, site, false)) {
    return reason;
  }
  return {is_within_reach(world, footprint_of(kind, site.corner, site.facing).door)
              ? ReasonCode::kNone
              : ReasonCode::kOutOfReach};
}

std::optional<PlaceBuilding> find_site(const World& world, const SiteSearch& search) {
  const Tile foothold = foothold_of(world, world.village_at(search.near));
  std::optional<PlaceBuilding> best;
  int best_squared = search.range_tiles * search.range_tiles;
  for (int ring = 0; ring * ring < best_squared; ++ring) {
    for_each_on_rim(TileRect::around(search.near, ring), [&](Tile centre) {
      const int squared = squared_distance(centre, search.near);
      if (const auto site = squared < best_squared
                                ? site_centred_on(world, search, centre, foothold)
                                : std::nullopt) {
        best = site;
        best_squared = squared;
      }
    });
  }
  return best;
}

std::optional<Tile> nearest_road(const World& world, Tile from, int range_tiles) {
  return first_tile_round(world, from, range_tiles,
                          [&](Tile tile) { return world.land.tiles[tile].road; });
}

bool is_crowded_by_its_kind(const World& world, BuildingKindId kind, Tile tile) {
  const int apart = world.content->buildings[kind].beside.apart_tiles;
  const auto crowds_it = [&](const auto& other) {
    return world.buildings[other.id].kind == kind && steps_between(other.tile, tile) < apart;
  };
  const VillageIndex& village = world.holdings(world.village_at(tile));
  return apart > 0 && (std::ranges::any_of(village.workplaces, crowds_it) ||
                       std::ranges::any_of(village.works, crowds_it));
}

}  // namespace inglewold
