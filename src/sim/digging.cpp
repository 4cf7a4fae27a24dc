#include "sim/digging.hpp"

#include "sim/places.hpp"
#include "sim/shaping.hpp"
#include "sim/walking.hpp"

namespace inglewold {
namespace {

constexpr int kSpadesReachTiles = 3;

int height_after_a_stint_cm(const World& world, Tile tile, int goal_cm) {
  const int height_cm = world.land.tiles[tile].height_cm;
  const int stint_cm = world.content->work.dug_in_a_stint_cm;
  return std::clamp(goal_cm, height_cm - stint_cm, height_cm + stint_cm);
}

bool would_make_a_cliff(const World& world, const Earthwork& work) {
  const int before_cm = world.land.tiles[work.tile].height_cm;
  const int after_cm = height_after_a_stint_cm(world, work.tile, work.height_cm);
  return any_tile_in(TileRect::around(work.tile, 1).clipped(world.land.tiles.bounds()),
                     [&](Tile near) {
                       const int near_cm = world.land.tiles[near].height_cm;
                       return near != work.tile && std::abs(after_cm - near_cm) > kWalkableStepCm &&
                              std::abs(after_cm - near_cm) > std::abs(before_cm - near_cm);
                     });
}

void set_height(World& world, Tile tile, int height_cm) {
  const TileRect changed = TileRect::around(tile, 1).clipped(world.land.tiles.bounds());
  const VillageId village = world.village_at(tile);
  const Tile foothold = foothold_of(world, village);
  SmallVector<PersonId, 16> near;
  for (const PersonId id : world.index.people.all_in(changed.grown(kLegSteps))) {
    if (world.router.connected(foothold, tile_at(world.people[id], world.tick))) {
      near.push_back(id);
    }
  }
  world.land.tiles.edit(tile).height_cm = height_cm;
  refresh_ground(world, changed);

  const bool foothold_holds = is_open(world.router.costs(), foothold);
  const auto is_safe = [&](Tile place) {
    return foothold_holds ? world.router.connected(foothold, place)
                          : is_open(world.router.costs(), place);
  };
  const Tile refuge = first_tile_round(world, tile, kMaxMapTiles, is_safe).value_or(foothold);
  dig_out_piles(world, changed, refuge);
  clear_the_way(world, changed, refuge);
  for (const PersonId id : near) {
    if (!is_safe(tile_at(world.people[id], world.tick))) {
      stand_at(world, id, refuge);
    }
  }
}

}  // namespace

std::optional<Task> find_digging(const World& world, Seeker seeker) {
  std::optional<Task> task;
  std::pair<bool, int> least{true, INT32_MAX};
  for (const Earthwork& work : world.villages[seeker.village].earthworks) {
    const int distance = squared_distance(seeker.tile, work.tile);
    if (std::pair(false, distance) >= least ||
        std::ranges::binary_search(world.holdings(seeker.village).being_dug, work.tile)) {
      continue;
    }
    const std::pair cost(would_make_a_cliff(world, work), distance);
    if (cost < least && place_to_dig_from(world, work.tile, seeker.tile)) {
      least = cost;
      task = {.action = Action::kDig, .spot = work.tile};
    }
  }
  return task;
}

std::optional<Tile> place_to_dig_from(const World& world, Tile tile, Tile from) {
  const std::optional<Tile> beside = standing_place_beside(world, tile, from);
  return beside ? beside : first_tile_round(world, tile, kSpadesReachTiles, [&](Tile place) {
    return world.router.connected(from, place);
  });
}

void dig(World& world, Tile tile) {
  const Earthwork* work = earthwork_at(world, tile);
  if (work == nullptr) {
    return;
  }
  // Something may have been built there since it was ordered.
  const int goal_cm = feasible_height_cm(world, tile, work->height_cm);
  set_height(world, tile, height_after_a_stint_cm(world, tile, goal_cm));
  if (world.land.tiles[tile].height_cm == goal_cm) {
    order_earthworks(world, {{tile, goal_cm}});
  }
}

}  // namespace inglewold
