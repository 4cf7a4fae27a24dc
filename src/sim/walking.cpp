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

bool is_under_orders(const Person& person) {
  return person.task.ordered;
}

bool is_under_orders(const Creature& /*creature*/) {
  return false;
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

using Place = Route::Place;

/// Whether the route between two places crosses a tile, or rounds a corner, that may have closed
/// since it was planned.
bool is_in_doubt(const World& world, const Route& route, Place from, const Place& to) {
  // Most legs are nowhere near a closure, and one look shows that.
  const TileRect surroundings = TileRect::around(from.tile, static_cast<int>(to.step - from.step));
  if (!world.closures.touch(surroundings.clipped(world.land.tiles.bounds()), route.began_at())) {
    return false;
  }
  for (; from.step < to.step; from = route.after(from)) {
    if (world.closures.touch(TileRect::spanning(from.tile, route.after(from).tile),
                             route.began_at())) {
      return true;
    }
  }
  return false;
}

/// How far a walker can go in up to so many steps, by the router's own rule.
Place end_of_leg(World& world, const Route& route, Place from, std::uint32_t steps) {
  Place end = from;
  for (; steps > 0; --steps) {
    end = route.after(end);
  }
  if (!is_in_doubt(world, route, from, end)) {
    return end;
  }
  ++world.upkeep.route_checks;
  while (from.step < end.step &&
         step_cost(world.router.costs(), from.tile, route.after(from).tile) != 0) {
    from = route.after(from);
  }
  return from;
}

template <class Walker>
void end_route_at(World& world, Id<Walker> id, const Place& place) {
  pool_of<Walker>(world)[id].route.end_at(place);
  set_alarm(world, id, std::max(world.tick, place.reached_at));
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
    const Place here = walker.route.at(world.tick);
    const Place planned = walker.route.at(walker.wake_at);
    const Place possible = end_of_leg(world, walker.route, here, planned.step - here.step);
    if (possible.step < planned.step) {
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

template <class Walker>
void ask_for_route(World& world, Id<Walker> id, Tile goal) {
  Walker& walker = pool_of<Walker>(world)[id];
  set_walking(world, id);
  walker.route.clear();
  walker.wake_at = kNever;
  walker.ticket = world.route_queue.ask({mover_number(id), walker.tile, goal, world.tick},
                                        is_under_orders(walker));
}

template <class Walker>
void start_route(World& world, Id<Walker> id, std::span<const Tile> tiles) {
  Walker& walker = pool_of<Walker>(world)[id];
  const std::int64_t grass_step_cost = std::int64_t{2} * kHalfSide * world.content->walking.grass;
  const Tick pace = ticks_per_grass_tile(world, walker);
  // Rounding the running total, not each step, keeps the speed true over a long way.
  std::int64_t cost = 0;
  set_walking(world, id);
  walker.route.begin({walker.tile, world.tick});
  for (std::size_t step = 1; step < tiles.size(); ++step) {
    const int price = step_cost(world.router.costs(), tiles[step - 1], tiles[step]);
    // Nothing checks a route again unless the ground changes, so it must be sound now.
    INGLEWOLD_ASSERT(price != 0);
    cost += price;
    walker.route.extend(tiles[step], static_cast<Tick>(world.tick + cost * pace / grass_step_cost));
  }
  if (!walk_on(world, id)) {
    set_alarm(world, id, world.tick + 1);
  }
}

template <class Walker>
bool walk_on(World& world, Id<Walker> id) {
  Walker& walker = pool_of<Walker>(world)[id];
  const Place here = walker.route.at(world.tick);
  walker.route.pass(here);
  set_tile(world, id, here.tile);
  const Place leg_end = end_of_leg(world, walker.route, here, kLegSteps);
  if (leg_end.step == here.step) {
    walker.route.end_at(here);
    return false;
  }
  set_alarm(world, id, leg_end.reached_at);
  return true;
}

template <class Walker>
void stand_at(World& world, Id<Walker> id, Tile tile) {
  Walker& walker = pool_of<Walker>(world)[id];
  withdraw_request(world, walker);
  // A route of one tile: when they wake, they have arrived.
  set_tile(world, id, tile);
  set_walking(world, id);
  walker.route.begin({tile, world.tick});
  set_alarm(world, id, world.tick);
}

template <class Walker>
void halt(World& world, Id<Walker> id) {
  const Walker& walker = pool_of<Walker>(world)[id];
  if (!is_on_a_route(walker)) {
    stand_at(world, id, walker.tile);
    return;
  }
  const Place here = walker.route.at(world.tick);
  const bool mid_step = here.reached_at < world.tick;
  end_route_at(world, id, end_of_leg(world, walker.route, here, mid_step ? 1 : 0));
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
template void stand_at(World&, CreatureId, Tile);
template void halt(World&, PersonId);
template void halt(World&, CreatureId);

}  // namespace inglewold
