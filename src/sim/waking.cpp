#include "sim/waking.hpp"

#include "sim/actions.hpp"
#include "sim/choices.hpp"
#include "sim/effects.hpp"
#include "sim/listing.hpp"
#include "sim/lives.hpp"
#include "sim/migrants.hpp"
#include "sim/needs.hpp"
#include "sim/routine.hpp"
#include "sim/tasks.hpp"
#include "sim/walking.hpp"
#include "sim/wildlife.hpp"

namespace inglewold {
namespace {

void start_action(World& world, PersonId id) {
  Person& person = world.people[id];
  const bool newly_come = person.walking;
  change_entity(world, id, [&world](Person& doer) {
    doer.walking = false;
    doer.acting_since = world.tick;
  });
  begin_action(world, id, newly_come);
  reckon_needs(world, person);
  const Tick ends = world.tick + time_of_action(world, id);
  set_alarm(world, id, std::max(world.tick + 1, std::min(ends, doom_of(world, person).tick)));
}

/// Whether the creature that someone is after has made off elsewhere.
bool is_on_a_cold_trail(const World& world, const Person& person) {
  constexpr int kCloseEnoughTiles = 4;
  return person.task.creature &&
         world.router.connected(person.tile,
                                destination_of(world.creatures[person.task.creature])) &&
         steps_between(destination_of(person),
                       destination_of(world.creatures[person.task.creature])) > kCloseEnoughTiles;
}

/// A hunter stops with the day's work, and a guard when the beast has no quarry.
bool gives_up_pursuit(const World& world, const Person& person) {
  const Task& task = person.task;
  if (!task.creature || has_creature_in_reach(world, person, task)) {
    return false;
  }
  const bool starving = std::ranges::any_of(
      world.content->needs.ids(), [&](NeedId need) { return need_left(world, person, need) < 0; });
  return starving || (task.action == Action::kHunt ? period_of_day(world) != Period::kWork
                                                   : !world.creatures[task.creature].quarry);
}

/// For someone standing on a tile: acts there, or sets off for where they must.
void pursue_task(World& world, PersonId id, Task last) {
  Person& person = world.people[id];
  std::optional<Tile> place;
  if (person.task.action != Action::kNone && !gives_up_pursuit(world, person)) {
    place = place_of_action(world, person);
  }
  if (!place) {
    set_task(world, id, {});
    choose_task(world, id, last);
    place = place_of_action(world, person);
    INGLEWOLD_ASSERT(place.has_value());
  }
  if (*place == person.tile) {
    start_action(world, id);
  } else {
    ask_for_route(world, id, *place);
    reckon_needs(world, person);
  }
}

}  // namespace

void wake_person(World& world, PersonId id) {
  const Person& person = world.people[id];
  if (person.guest) {
    live_on_own_provisions(world, id);
  }
  if (person.is_doing(Action::kWait) && person.task.reason.code == ReasonCode::kLeaving) {
    take_out_of_the_world(world, id);
    return;
  }
  if (const Doom doom = doom_of(world, person); doom.tick <= world.tick) {
    die(world, id, doom.cause);
    return;
  }
  if (!person.walking) {
    const Task last = person.task;
    finish_action(world, id);
    pursue_task(world, id, last);
    return;
  }
  const bool walks_on = walk_on(world, id);
  startle_creatures(world, id);
  if (!walks_on) {
    pursue_task(world, id, {});
  } else if (has_creature_in_reach(world, person, person.task) ||
             is_on_a_cold_trail(world, person)) {
    halt(world, id);
  }
}

}  // namespace inglewold
