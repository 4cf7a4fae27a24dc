#include "sim/tick.hpp"

#include "sim/actions.hpp"
#include "sim/choices.hpp"
#include "sim/listing.hpp"
#include "sim/needs.hpp"
#include "sim/piles.hpp"
#include "sim/tasks.hpp"
#include "sim/walking.hpp"
#include "sim/work.hpp"

namespace inglewold {
namespace {

constexpr int kRoutesPerTickInASmallTown = 20;
/// So that the queue clears in this many ticks even if everyone asks at once.
constexpr int kTicksToServeEveryone = 25;

void die(World& world, PersonId id, NeedId unmet) {
  const Person& person = world.people[id];
  drop_goods(world, tile_at(person, world.tick), person.load);
  ++world.ledger.deaths[unmet.index];
  if (person.home) {
    note_change(world, world.buildings[person.home].corner);
  }
  set_task(world, id, {});
  remove_entity(world, id);
}

void start_action(World& world, PersonId id) {
  change_entity(world, id, [&world](Person& person) {
    person.walking = false;
    person.acting_since = world.tick;
  });
  const Person& person = world.people[id];
  set_alarm(world, id,
            std::min(world.tick + time_of_action(world, person), doom_of(world, person).tick));
}

/// For someone standing on a tile: acts there, or sets off for where they must.
void pursue_task(World& world, PersonId id, bool awaits_an_offer) {
  const Person& person = world.people[id];
  std::optional<Tile> place;
  if (person.task.action != Action::kNone) {
    place = place_of_action(world, person);
  }
  if (!place) {
    set_task(world, id, {});
    choose_task(world, id, awaits_an_offer);
    place = place_of_action(world, person);
    INGLEWOLD_ASSERT(place.has_value());
  }
  if (*place == person.tile) {
    start_action(world, id);
  } else {
    ask_for_route(world, id, *place);
  }
}

void wake(World& world, PersonId id) {
  const Person& person = world.people[id];
  bank_sleep(world, world.people[id]);
  const bool found_no_work = person.task.reason.code == ReasonCode::kNoWork;
  if (const Doom doom = doom_of(world, person); doom.tick <= world.tick) {
    die(world, id, doom.need);
  } else if (!person.walking) {
    finish_action(world, id);
    pursue_task(world, id, found_no_work);
  } else if (!walk_on(world, id)) {
    pursue_task(world, id, found_no_work);
  }
}

void wake_people(World& world, TickCounts& counts) {
  while (world.alarms.has_due(world.tick)) {
    const auto [tick, id] = world.alarms.take();
    const Person* person = world.people.find(id);
    if (person == nullptr || person->wake_at != tick) {
      continue;
    }
    ++counts.wakes;
    const Tile where = person->tile;
    const std::uint64_t changes_before = world.work_changes;
    wake(world, id);
    if (world.work_changes != changes_before) {
      offer_work(world, where);
    }
  }
}

void heed_reminders(World& world) {
  while (world.reminders.has_due(world.tick)) {
    const auto [tick, tile] = world.reminders.take();
    if (tick == world.tick && wants_work_at(world, tile) == tick) {
      offer_work(world, tile);
    }
  }
}

void serve_route_queue(World& world, RoutePlanner& planner, TickCounts& counts) {
  const int budget =
      std::max(kRoutesPerTickInASmallTown, world.people.size() / kTicksToServeEveryone + 1);
  for (const PlannedRoute& route : planner.plan(world.router, world.route_queue, budget)) {
    start_route(world, world.people.id_at(route.request.mover), route.tiles);
    ++counts.routes_planned;
    counts.longest_route_wait =
        std::max(counts.longest_route_wait, world.tick - route.request.asked_at);
  }
}

}  // namespace

void advance(World& world, RoutePlanner& planner, TickCounts& counts) {
  heed_reminders(world);
  wake_people(world, counts);
  serve_route_queue(world, planner, counts);
  ++world.tick;
}

}  // namespace inglewold
