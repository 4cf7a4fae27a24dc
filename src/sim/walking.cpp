#include "sim/walking.hpp"

#include "sim/listing.hpp"
#include "sim/needs.hpp"

namespace inglewold {
namespace {

bool is_on_a_route(const Person& person) {
  return person.walking && !person.route.empty();
}

/// How far along the route the next leg can go, by the router's own rule.
std::size_t end_of_leg(const World& world, const Person& person, std::size_t step,
                       std::size_t limit) {
  const std::vector<Waypoint>& route = person.route;
  while (step < limit && step + 1 < route.size() &&
         step_cost(world.router.costs(), route[step].tile, route[step + 1].tile) != 0) {
    ++step;
  }
  return step;
}

void end_route_at(World& world, PersonId id, std::size_t step) {
  Person& person = world.people[id];
  person.route.resize(step + 1);
  set_alarm(world, id, std::max(world.tick, person.route.back().reached_at));
}

void stand_at(World& world, PersonId id, Tile tile) {
  bank_sleep(world, world.people[id]);
  if (world.people[id].awaits_route()) {
    world.route_queue.withdraw(id.index);
  }
  // A route of one tile: when they wake, they have arrived.
  change_entity(world, id, [&](Person& person) {
    person.tile = tile;
    person.walking = true;
    person.route.assign(1, {tile, world.tick});
  });
  set_alarm(world, id, world.tick);
}

}  // namespace

void set_alarm(World& world, PersonId id, Tick tick) {
  world.people[id].wake_at = tick;
  world.alarms.add({tick, id});
}

std::size_t route_step_at(const Person& person, Tick tick) {
  const auto ahead = std::ranges::upper_bound(person.route, tick, {}, &Waypoint::reached_at);
  return ahead - person.route.begin() - 1;
}

Tile tile_at(const Person& person, Tick tick) {
  return is_on_a_route(person) ? person.route[route_step_at(person, tick)].tile : person.tile;
}

void ask_for_route(World& world, PersonId id, Tile goal) {
  change_entity(world, id, [](Person& person) {
    person.walking = true;
    person.route.clear();
    person.wake_at = kNever;
  });
  world.route_queue.waiting.push_back({id.index, world.people[id].tile, goal, world.tick});
}

void start_route(World& world, PersonId id, std::span<const Tile> tiles) {
  Person& person = world.people[id];
  const WalkingRules& rules = world.content->walking;
  const std::int64_t grass_step_cost = std::int64_t{2} * kHalfSide * rules.grass;
  // Rounding the running total, not each step, keeps the speed true over a long way.
  std::int64_t cost = 0;
  person.route.assign(1, {person.tile, world.tick});
  for (std::size_t step = 1; step < tiles.size(); ++step) {
    cost += step_cost(world.router.costs(), tiles[step - 1], tiles[step]);
    const auto due =
        static_cast<Tick>(world.tick + cost * rules.ticks_per_grass_tile / grass_step_cost);
    person.route.push_back({tiles[step], std::max(due, person.route.back().reached_at + 1)});
  }
  if (!walk_on(world, id)) {
    set_alarm(world, id, world.tick + 1);
  }
}

bool walk_on(World& world, PersonId id) {
  const Person& person = world.people[id];
  const std::size_t step = route_step_at(person, world.tick);
  change_entity(world, id, [step](Person& walker) { walker.tile = walker.route[step].tile; });
  const std::size_t leg_end = end_of_leg(world, person, step, step + kLegSteps);
  if (leg_end == step) {
    world.people[id].route.resize(step + 1);
    return false;
  }
  set_alarm(world, id, person.route[leg_end].reached_at);
  return true;
}

void halt(World& world, PersonId id) {
  const Person& person = world.people[id];
  if (!is_on_a_route(person)) {
    stand_at(world, id, person.tile);
    return;
  }
  const std::size_t step = route_step_at(person, world.tick);
  const bool mid_step = person.route[step].reached_at < world.tick;
  end_route_at(world, id, end_of_leg(world, person, step, mid_step ? step + 1 : step));
}

void clear_the_way(World& world, const TileRect& blocked, Tile refuge) {
  for (const PersonId id : world.index.people.all_in(blocked.grown(kLegSteps + 1))) {
    const Person& person = world.people[id];
    const Tile tile = tile_at(person, world.tick);
    if (blocked.contains(tile)) {
      stand_at(world, id, refuge);
    } else if (is_on_a_route(person)) {
      // They may have just left the blocked tiles, and must not stay listed on one.
      change_entity(world, id, [tile](Person& walker) { walker.tile = tile; });
      const std::size_t planned = route_step_at(person, person.wake_at);
      const std::size_t possible =
          end_of_leg(world, person, route_step_at(person, world.tick), planned);
      if (possible < planned) {
        end_route_at(world, id, possible);
      }
    }
  }
}

}  // namespace inglewold
