#include "game/overlay_fields.hpp"

#include <cmath>
#include <queue>

#include "game/census.hpp"
#include "sim/needs.hpp"
#include "sim/piles.hpp"

namespace inglewold {
namespace {

constexpr int kOverlayReachTiles = 96;
constexpr int kNotReached = INT32_MAX;

/// Dijkstra's search. The result is counted from the area's corner.
Grid<int> walking_costs_from(const CostGrid& costs, const TileRect& area, Tile origin) {
  using Reached = std::pair<int, Tile>;
  Grid<int> best(area.high - area.low, kNotReached);
  std::priority_queue<Reached, std::vector<Reached>, std::greater<>> frontier;
  if (area.contains(origin)) {
    best[origin - area.low] = 0;
    frontier.emplace(0, origin);
  }
  while (!frontier.empty()) {
    const auto [cost, tile] = frontier.top();
    frontier.pop();
    if (cost > best[tile - area.low]) {
      continue;
    }
    for (const Tile step : kNeighbourSteps) {
      const Tile next = tile + step;
      const int price = area.contains(next) ? step_cost(costs, tile, next) : 0;
      if (price > 0 && cost + price < best[next - area.low]) {
        best[next - area.low] = cost + price;
        frontier.emplace(cost + price, next);
      }
    }
  }
  return best;
}

/// A tree or a wall is as far as the ground beside it, or a wood would be full of holes.
int cost_beside(const Grid<int>& best, Tile place) {
  int least = kNotReached;
  for (const Tile step : kNeighbourSteps) {
    least = std::min(least, best.clamped(place + step));
  }
  return least;
}

void add_hearth(const World& world, BuildingId id, OverlayField& field) {
  const Building& building = world.buildings[id];
  const BuildingKind& kind = world.kind_of(building);
  if (kind.burns.holds == 0) {
    return;
  }
  const Tick burning = std::max(0, building.lit_until - world.tick);
  const Tick fuel = burning + held_by(world, id, kind.burns.good) * kind.burns.each_lasts;
  const Warmth unlit = fuel > 0 ? Warmth::kHasFuel : Warmth::kNoFuel;
  const TileRect tiles = world.footprint(building).tiles;
  field.hearths.push_back({tiles, (fuel + kTicksPerHour - 1) / kTicksPerHour});
  for (const Tile tile : tiles.grown(kMaxFootprintTiles).clipped(field.area)) {
    if (kind.is_fire() ? is_within_warmth(world, id, tile) : tiles.contains(tile)) {
      std::uint16_t& value = field.values[field.index_of(tile)];
      value = std::min(value, static_cast<std::uint16_t>(burning > 0 ? Warmth::kWarm : unlit));
    }
  }
}

}  // namespace

TileRect overlay_area_of(const World& world, VillageId village) {
  return land_round_a_village(world.villages[village].centre, world.villages.size() > 1,
                              kOverlayReachTiles)
      .clipped(world.land.tiles.bounds());
}

void TrafficCount::note(const World& world, VillageId village) {
  if (!counted_to_ || village != village_ || world.tick < *counted_to_) {
    village_ = village;
    area_ = overlay_area_of(world, village);
    crossings_ = Grid<float>(area_.high - area_.low);
    counted_to_ = -kTicksPerMinute;
  }
  const Tick since = counted_to_.value_or(0);
  if (world.tick - since < kTicksPerMinute) {
    return;
  }
  if (const int hours = world.tick / kTicksPerHour - since / kTicksPerHour; hours > 0) {
    const float kept = std::exp(static_cast<float>(-hours) / kHoursPerDay);
    for (float& count : crossings_.cells()) {
      count = count < 0.1F ? 0 : count * kept;
    }
  }
  for (const PersonId id : world.holdings(village).people) {
    if (const Route& route = world.people[id].route; !route.empty() && route.began_at() >= since) {
      add(route);
    }
  }
  counted_to_ = world.tick;
}

void TrafficCount::add(const Route& route) {
  for (Route::Place place = route.last(); place.step > 0; place = route.before(place)) {
    if (area_.contains(place.tile)) {
      ++crossings_[place.tile - area_.low];
    }
  }
}

void TrafficCount::chart(OverlayField& field) const {
  constexpr float kMostCrossings = 60'000;
  for (const Tile tile : area_.clipped(field.area)) {
    if (const float count = std::round(crossings_[tile - area_.low]); count > 0) {
      field.values[field.index_of(tile)] =
          static_cast<std::uint16_t>(std::min(count, kMostCrossings));
    }
  }
}

void chart_travel_time(const World& world, Tile origin, OverlayField& field) {
  const WalkingRules& walking = world.content->walking;
  const CostGrid& costs = world.router.costs();
  const Grid<int> best = walking_costs_from(costs, field.area, origin);
  const std::int64_t cost_of_grass = 2 * kHalfSide * walking.grass;
  field.origin = origin;
  for (const Tile tile : field.area) {
    const bool is_blocked = costs[tile] == kBlocked;
    const Tile place = tile - field.area.low;
    const std::int64_t cost = is_blocked ? cost_beside(best, place) : best[place];
    if (cost != kNotReached) {
      field.values[field.index_of(tile)] = static_cast<std::uint16_t>(std::min<std::int64_t>(
          cost * walking.ticks_per_grass_tile / cost_of_grass / kTicksPerMinute,
          OverlayField::kCutOff - 1));
    } else if (!is_blocked && !world.router.connected(origin, tile)) {
      field.values[field.index_of(tile)] = OverlayField::kCutOff;
    }
  }
}

void chart_warmth(const World& world, VillageId village, OverlayField& field) {
  const VillageIndex& holdings = world.holdings(village);
  field.chill = chill_now(world);
  for (const Roster<Building>* roster : {&holdings.fires, &holdings.homes}) {
    for (const auto& entry : *roster) {
      add_hearth(world, entry.id, field);
    }
  }
}

}  // namespace inglewold
