#include "sim/tick.hpp"

#include "sim/contentment.hpp"
#include "sim/evening.hpp"
#include "sim/households.hpp"
#include "sim/listing.hpp"
#include "sim/predators.hpp"
#include "sim/routine.hpp"
#include "sim/spoilage.hpp"
#include "sim/waking.hpp"
#include "sim/walking.hpp"
#include "sim/wildlife.hpp"

namespace inglewold {
namespace {

constexpr int kRoutesPerTickInASmallTown = 20;
/// So that the queue clears in this many ticks even if everyone asks at once.
constexpr int kTicksToServeEveryone = 25;
constexpr Tick kBeforeDawn = 4 * kTicksPerHour;  ///< As times of day.
constexpr Tick kMidMorning = 10 * kTicksPerHour;

/// Calls visit(village) for the villages whose turn it is: they take `spread` ticks in rotation, so
/// that no one tick bears them all.
template <class Visit>
void for_each_village_in_turn(const World& world, Tick turn, Tick spread, Visit visit) {
  for (int village = turn; turn >= 0 && turn < spread && village < std::ssize(world.villages);
       village += spread) {
    visit(static_cast<VillageId>(village));
  }
}

void keep_the_hours(World& world, Supervisor& supervisor) {
  const Tick time = time_of_day(world.tick);
  const auto run = [&](System system, auto step) { supervisor.run(system, world.tick, step); };
  for_each_village_in_turn(world, time - kBeforeDawn, kTicksPerHour, [&](VillageId village) {
    run(System::kSpoilage, [&] { spoil_goods(world, village); });
    run(System::kHouseholds, [&] {
      reckon_contentment(world, village);
      tend_households(world, village);
    });
    run(System::kWildlife, [&] { renew_wildlife(world, village, false); });
  });
  for_each_village_in_turn(world, time - kMidMorning, kTicksPerHour, [&](VillageId village) {
    run(System::kNewcomers, [&] { welcome_newcomers(world, village); });
  });
  // The season may have turned in the night.
  for_each_village_in_turn(world, time - world.content->day.work_starts, 1,
                           [&](VillageId village) { announce_work(world, village, kAllWork); });
  for_each_village_in_turn(world, time - world.content->day.evening, 1, [&](VillageId village) {
    run(System::kEvening, [&] { draw_moods(world, village); });
  });
}

void heed_reminders(World& world) {
  while (world.reminders.has_due(world.tick)) {
    const auto [tick, tile] = world.reminders.take();
    if (tick == world.tick && wants_work_at(world, tile) == tick) {
      announce_work(world, world.village_at(tile),
                    world.content->interests.in_resources | WorkKind::of(Chore::kSupply).bit());
    }
  }
}

void assign_work(World& world, Clockwork& clockwork) {
  const Tick every = world.content->work.assignment.every;
  if (period_of_day(world) == Period::kWork) {
    for_each_village_in_turn(world, world.tick % every, every, [&](VillageId village) {
      clockwork.supervisor.run(System::kAssignment, world.tick, [&] {
        clockwork.counts.work_searches += clockwork.foreman.assign_work(world, village);
      });
    });
  }
}

/// Whoever's step throws is tried again in an hour, and the others go on.
template <class Walker, class Step>
void supervise(World& world, Id<Walker> id, System system, Supervisor& supervisor, Step step) {
  if (!supervisor.run(system, world.tick, step) && pool_of<Walker>(world).contains(id)) {
    halt(world, id);
    set_alarm(world, id, world.tick + kTicksPerHour);
  }
}

template <class Walker, class Wake>
void wake_those_due(World& world, const Pool<Walker>& walkers, Agenda<Id<Walker>>& alarms,
                    System system, Clockwork& clockwork, Wake wake) {
  while (alarms.has_due(world.tick)) {
    const auto due = alarms.take();
    const Walker* walker = walkers.find(due.subject);
    if (walker == nullptr || walker->wake_at != due.tick) {
      continue;
    }
    ++clockwork.counts.wakes;
    supervise(world, due.subject, system, clockwork.supervisor, [&] { wake(world, due.subject); });
  }
}

template <class Walker, class Start>
void serve_route_queue(World& world, const Pool<Walker>& walkers, RouteQueue& queue,
                       Clockwork& clockwork, Start start) {
  const int budget =
      std::max(kRoutesPerTickInASmallTown, walkers.size() / kTicksToServeEveryone + 1);
  TickCounts& counts = clockwork.counts;
  for (const PlannedRoute& route : clockwork.planner.plan(world.router, queue, budget)) {
    const Id<Walker> id = walkers.id_at(route.request.mover);
    supervise(world, id, System::kRoutes, clockwork.supervisor,
              [&] { start(world, id, route.tiles); });
    ++counts.routes_planned;
    counts.longest_route_wait =
        std::max(counts.longest_route_wait, world.tick - route.request.asked_at);
  }
}

}  // namespace

void advance(World& world, Clockwork& clockwork) {
  keep_the_hours(world, clockwork.supervisor);
  heed_reminders(world);
  assign_work(world, clockwork);
  // People startle creatures and creatures bite people, and either wakes the other at once.
  while (world.alarms.has_due(world.tick) || world.creature_alarms.has_due(world.tick)) {
    wake_those_due(world, world.people, world.alarms, System::kPeople, clockwork, wake_person);
    wake_those_due(world, world.creatures, world.creature_alarms, System::kCreatures, clockwork,
                   wake_creature);
  }
  clockwork.supervisor.run(System::kRoutes, world.tick, [&] {
    serve_route_queue(world, world.people, world.route_queue, clockwork, start_route<Person>);
    serve_route_queue(world, world.creatures, world.creature_route_queue, clockwork, start_chase);
  });
  ++world.tick;
}

}  // namespace inglewold
