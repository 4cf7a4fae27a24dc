#include "sim/layout.hpp"

#include "core/input_error.hpp"
#include "core/text.hpp"
#include "nav/route_search.hpp"
#include "sim/construction.hpp"
#include "sim/listing.hpp"
#include "sim/places.hpp"
#include "sim/siting.hpp"

namespace inglewold {
namespace {

constexpr int kWaterWithinTiles = 60;
constexpr int kStraysByTiles = 12;
constexpr int kPathToLaneTiles = 14;
constexpr int kFinePerTile = 16;

/// From a scenario's plan to the map.
class Bearings {
 public:
  Bearings(const World& world, const Scenario& scenario) : origin_(world.land.camp()) {
    const auto is_wet = [&](Tile tile) { return world.land.tiles[tile].is_wet(); };
    if (const auto water = scenario.faces_water
                               ? first_tile_round(world, origin_, kWaterWithinTiles, is_wet)
                               : std::nullopt) {
      constexpr std::array<Tile, 4> kWays{{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}};  // As in Facing.
      east_ = kWays[static_cast<int>(facing_towards(origin_, *water))];
    }
  }

  Tile operator()(Tile on_plan) const {
    return origin_ + east_ * on_plan.x + Tile{-east_.y, east_.x} * on_plan.y;
  }

 private:
  Tile origin_;
  Tile east_{1, 0};
};

/// Takes up whatever stands where the plan may reach.
std::vector<Resource> lift_resources(World& world, const Scenario& scenario,
                                     const Bearings& on_map) {
  int reach = 0;
  for (const StartingBuilding& building : scenario.buildings) {
    reach = std::max(reach, steps_between({}, building.near));
  }
  for (const std::vector<Tile>& lane : scenario.lanes) {
    for (const Tile point : lane) {
      reach = std::max(reach, steps_between({}, point));
    }
  }
  const TileRect area =
      TileRect::around(on_map({}), reach + kStraysByTiles).clipped(world.land.tiles.bounds());
  std::vector<Resource> lifted;
  for (const Tile tile : area) {
    if (const ResourceId id = world.resource_at(tile)) {
      lifted.push_back(world.resources[id]);
      remove_entity(world, id);
    }
  }
  refresh_ground(world, area);
  return lifted;
}

bool is_clear_of_the_village(const World& world, Tile tile) {
  return world.land.tiles.contains(tile) && !world.land.tiles[tile].road &&
         !any_tile_in(TileRect::around(tile, 1).clipped(world.land.tiles.bounds()), [&](Tile near) {
           return world.building_at(near) || world.resource_at(near) ||
                  world.index.occupancy[near].doors > 0;
         });
}

void put_resource(World& world, const Resource& resource) {
  add_entity(world, resource);
  refresh_ground(world, TileRect::around(resource.tile, 0));
}

void pave(World& world, Tile tile) {
  if (!check_ground(world, tile)) {
    world.land.tiles.edit(tile).road = true;
    refresh_ground(world, TileRect::around(tile, 0));
  }
}

/// Chaikin's corner cutting, in fractions of a tile. The ends stay where they are.
std::vector<Tile> rounded(const std::vector<Tile>& points) {
  std::vector<Tile> curve{points.front()};
  const auto quarter = [](Tile sum) {
    return Tile{floor_divide(sum.x, 4), floor_divide(sum.y, 4)};
  };
  for (std::size_t i = 1; i < points.size(); ++i) {
    curve.push_back(quarter(points[i - 1] * 3 + points[i]));
    curve.push_back(quarter(points[i - 1] + points[i] * 3));
  }
  curve.push_back(points.back());
  return curve;
}

void lay_lane(World& world, const std::vector<Tile>& plan, const Bearings& on_map) {
  std::vector<Tile> fine;
  fine.reserve(plan.size());
  for (const Tile point : plan) {
    fine.push_back(on_map(point) * kFinePerTile + Tile{kFinePerTile / 2, kFinePerTile / 2});
  }
  std::optional<Tile> from;
  for (const Tile point : rounded(rounded(fine))) {
    const Tile to{floor_divide(point.x, kFinePerTile), floor_divide(point.y, kFinePerTile)};
    for (int step = 0; from && step <= steps_between(*from, to); ++step) {
      pave(world, along_line(*from, to, step));
    }
    from = to;
  }
}

void lay_path_to_lane(World& world, Tile door, RouteSearch& search) {
  const std::optional<Tile> lane = nearest_road(world, door, kPathToLaneTiles);
  std::vector<Tile> path;
  if (lane) {
    world.router.repair();
    search.find(world.router, door, *lane, path);
  }
  for (const Tile tile : path) {
    pave(world, tile);
  }
}

/// The rock that a quarry or a mine works, behind it.
void put_worked_resource(World& world, BuildingId id, ResourceKindId kind) {
  const Footprint footprint = world.footprint(world.buildings[id]);
  const Tile behind = footprint.tiles.centre() * 2 - footprint.door;
  const int within = world.kind_of(id).beside.within_tiles;
  if (const auto tile = first_tile_round(world, behind, within + 2, [&](Tile one) {
        return footprint.tiles.grown(within).contains(one) && !check_ground(world, one) &&
               is_clear_of_the_village(world, one);
      })) {
    put_resource(world, {kind, *tile});
  }
}

BuildingId put_building(World& world, const StartingBuilding& wish, Tile near) {
  SiteSearch search{.kind = wish.kind, .near = near, .ignores_resource_rule = true};
  std::optional<PlaceBuilding> site = find_site(world, search);
  if (!site && wish.instead) {
    search.kind = *wish.instead;
    site = find_site(world, search);
  }
  if (!site) {
    throw InputError(wish.place,
                     say("this land has no room for a \"{}\" near {},{} from the camp",
                         world.content->buildings.name(wish.kind), wish.near.x, wish.near.y));
  }
  const BuildingId id = add_site(world, site->kind, site->corner, site->facing);
  if (wish.finished) {
    change_entity(world, id, [](Building& building) { building.stage = Stage::kStanding; });
    refresh_ground(world, world.footprint(world.buildings[id]).tiles);
  }
  if (const std::optional<ResourceKindId> worked = world.kind_of(id).beside.resource) {
    put_worked_resource(world, id, *worked);
  }
  return id;
}

}  // namespace

void lay_out(World& world, const Scenario& scenario) {
  const Bearings on_map(world, scenario);
  const std::vector<Resource> lifted = lift_resources(world, scenario, on_map);
  for (const std::vector<Tile>& lane : scenario.lanes) {
    lay_lane(world, lane, on_map);
  }
  for (const StartingBuilding& wish : scenario.buildings) {
    put_building(world, wish, on_map(wish.near));
  }
  RouteSearch search;
  world.buildings.for_each([&](BuildingId id, const Building& building) {
    if (!scenario.lanes.empty() && !world.kind_of(building).is_wall_or_gate()) {
      lay_path_to_lane(world, world.door_of(id), search);
    }
  });
  for (const Resource& resource : lifted) {
    if (is_clear_of_the_village(world, resource.tile)) {
      put_resource(world, resource);
    }
  }
}

}  // namespace inglewold
