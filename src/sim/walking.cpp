#include "sim/walking.hpp"

#include "sim/listing.hpp"

namespace inglewold {
namespace {

Agenda<PersonId>& alarms_for(World& world, PersonId /*id*/) {
  return world.alarms;
}

Agenda<CreatureId>& alarms_for(World& world, CreatureId /*id*/) {
  return world.creature_alarms;
}

RouteQueue& queue_for(World& world, PersonId /*id*/) {
  return world.route_queue;
}

RouteQueue& queue_for(World& world, CreatureId /*id*/) {
  return world.creature_route_queue;
}

Tick ticks_per_grass_tile(const World& world, const Person& /*person*/) {
  return world.content->walking.ticks_per_grass_tile;
}

Tick ticks_per_grass_tile(const World& world, const Creature& creature) {
  const CreatureKind& kind = world.kind_of(creature);
  return creature.gait == Gait::kAmbling ? kind.ticks_per_tile : kind.ticks_per_tile_running;
}

/// The indexes count sleepers, so waking one is a change of listing.
void set_walking(World& world, PersonId id) {
  if (world.people[id].is_asleep()) {
    change_entity(world, id, [](Person& person) { person.walking = true; });
  }
  world.people[id].walking = true;
}

void set_walking(World& world, CreatureId id) {
  world.creatures[id].walking = true;
}

template <class Walker>
bool is_on_a_route(const Walker& walker) {
  return walker.walking && !walker.route.empty();
}

/// How far along the route the next leg can go, by the router's own rule.
std::size_t end_of_leg(const World& world, std::span<const Waypoint> route, std::size_t step,
                       std::size_t limit) {
  while (step < limit && step + 1 < route.size() &&
         step_cost(world.router.costs(), route[step].tile, route[step + 1].tile) != 0) {
    ++step;
  }
  return step;
}

template <class Walker>
void end_route_at(World& world, Id<Walker> id, std::size_t step) {
  Walker& walker = pool_of<Walker>(world)[id];
  walker.route.resize(step + 1);
  set_alarm(world, id, std::max(world.tick, walker.route.back().reached_at));
}

template <class Walker>
void get_out_of_the_way(World& world, Id<Walker> id, Tile refuge) {
  const Walker& walker = pool_of<Walker>(world)[id];
  const Tile tile = tile_at(walker, world.tick);
  if (!is_open(world.router.costs(), tile)) {
    stand_at(world, id, refuge);
  } else if (is_on_a_route(walker)) {
    // They may have just left the blocked tiles, and must not stay listed on one.
    set_tile(world, id, tile);
    const std::size_t planned = route_step_at(walker.route, walker.wake_at);
    const std::size_t possible =
        end_of_leg(world, walker.route, route_step_at(walker.route, world.tick), planned);
    if (possible < planned) {
      end_route_at(world, id, possible);
    }
  }
}

}  // namespace

template <class Walker>
void set_alarm(World& world, Id<Walker> id, Tick tick) {
  pool_of<Walker>(world)[id].wake_at = tick;
  alarms_for(world, id).add({tick, id});
}

std::size_t route_step_at(std::span<const Waypoint> route, Tick tick) {
  return std::ranges::upper_bound(route, tick, {}, &Waypoint::reached_at) - route.begin() - 1;
}

template <class Walker>
void ask_for_route(World& world, Id<Walker> id, Tile goal) {
  Walker& walker = pool_of<Walker>(world)[id];
  set_walking(world, id);
  walker.route.clear();
  walker.wake_at = kNever;
  queue_for(world, id).waiting.push_back({id.index, walker.tile, goal, world.tick});
}

template <class Walker>
void start_route(World& world, Id<Walker> id, std::span<const Tile> tiles) {
  Walker& walker = pool_of<Walker>(world)[id];
  const std::int64_t grass_step_cost = std::int64_t{2} * kHalfSide * world.content->walking.grass;
  const Tick pace = ticks_per_grass_tile(world, walker);
  // Rounding the running total, not each step, keeps the speed true over a long way.
  std::int64_t cost = 0;
  set_walking(world, id);
  walker.route.assign(1, {walker.tile, world.tick});
  for (std::size_t step = 1; step < tiles.size(); ++step) {
    cost += step_cost(world.router.costs(), tiles[step - 1], tiles[step]);
    const auto due = static_cast<Tick>(world.tick + cost * pace / grass_step_cost);
    walker.route.push_back({tiles[step], std::max(due, walker.route.back().reached_at + 1)});
  }
  if (!walk_on(world, id)) {
    set_alarm(world, id, world.tick + 1);
  }
}

template <class Walker>
bool walk_on(World& world, Id<Walker> id) {
  Walker& walker = pool_of<Walker>(world)[id];
  const std::size_t step = route_step_at(walker.route, world.tick);
  set_tile(world, id, walker.route[step].tile);
  const std::size_t leg_end = end_of_leg(world, walker.route, step, step + kLegSteps);
  if (leg_end == step) {
    walker.route.resize(step + 1);
    return false;
  }
  set_alarm(world, id, walker.route[leg_end].reached_at);
  return true;
}

template <class Walker>
void stand_at(World& world, Id<Walker> id, Tile tile) {
  Walker& walker = pool_of<Walker>(world)[id];
  if (walker.awaits_route()) {
    queue_for(world, id).withdraw(id.index);
  }
  // A route of one tile: when they wake, they have arrived.
  set_tile(world, id, tile);
  set_walking(world, id);
  walker.route.assign(1, {tile, world.tick});
  set_alarm(world, id, world.tick);
}

template <class Walker>
void halt(World& world, Id<Walker> id) {
  const Walker& walker = pool_of<Walker>(world)[id];
  if (!is_on_a_route(walker)) {
    stand_at(world, id, walker.tile);
    return;
  }
  const std::size_t step = route_step_at(walker.route, world.tick);
  const bool mid_step = walker.route[step].reached_at < world.tick;
  end_route_at(world, id, end_of_leg(world, walker.route, step, mid_step ? step + 1 : step));
}

void clear_the_way(World& world, const TileRect& area, Tile refuge) {
  const auto clear = [&](auto id) { get_out_of_the_way(world, id, refuge); };
  std::ranges::for_each(world.index.people.all_in(area.grown(kLegSteps + 1)), clear);
  std::ranges::for_each(world.index.creatures.all_in(area.grown(kLegSteps + 1)), clear);
}

template void set_alarm(World&, PersonId, Tick);
template void set_alarm(World&, CreatureId, Tick);
template void ask_for_route(World&, PersonId, Tile);
template void ask_for_route(World&, CreatureId, Tile);
template void start_route(World&, PersonId, std::span<const Tile>);
template void start_route(World&, CreatureId, std::span<const Tile>);
template bool walk_on(World&, PersonId);
template bool walk_on(World&, CreatureId);
template void stand_at(World&, PersonId, Tile);
template void halt(World&, PersonId);
template void halt(World&, CreatureId);

}  // namespace inglewold
