#include "sim/tick.hpp"

#include "sim/avatar_deeds.hpp"
#include "sim/contentment.hpp"
#include "sim/evening.hpp"
#include "sim/households.hpp"
#include "sim/listing.hpp"
#include "sim/predators.hpp"
#include "sim/region_jobs.hpp"
#include "sim/routine.hpp"
#include "sim/spoilage.hpp"
#include "sim/turns.hpp"
#include "sim/waking.hpp"
#include "sim/walking.hpp"
#include "sim/wildlife.hpp"

namespace inglewold {
namespace {

constexpr std::size_t kWakesFetchedAhead = 1;
constexpr Tick kBeforeDawn = 4 * kTicksPerHour;  ///< As times of day.
constexpr Tick kMidMorning = 10 * kTicksPerHour;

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
  // Counting down, so that every mood is drawn by the time that the evening begins.
  for_each_village_in_turn(
      world, ticks_until(world.tick, world.content->day.evening), kChangeOfPeriodTicks,
      [&](VillageId village) { run(System::kEvening, [&] { draw_moods(world, village); }); });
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
    // A large town does not fit in the cache, but who wakes next is known.
    if (const auto* soon = alarms.peek(kWakesFetchedAhead)) {
      walkers.prefetch(soon->subject, sizeof(Walker) - sizeof(Route) / 2);
    }
    const Walker* walker = walkers.find(due.subject);
    if (walker == nullptr || walker->wake_at != due.tick) {
      continue;
    }
    ++clockwork.counts.wakes;
    supervise(world, due.subject, system, clockwork.supervisor, [&] { wake(world, due.subject); });
  }
}

void hand_over(World& world, const PlannedRoute& route, Supervisor& supervisor) {
  if (const std::uint32_t mover = route.request.mover; mover < kFirstCreatureMover) {
    const PersonId id = world.people.id_at(mover);
    supervise(world, id, System::kRoutes, supervisor, [&] { start_route(world, id, route.tiles); });
  } else {
    const CreatureId id = world.creatures.id_at(mover - kFirstCreatureMover);
    supervise(world, id, System::kRoutes, supervisor, [&] { start_chase(world, id, route.tiles); });
  }
}

void serve_route_queue(World& world, Clockwork& clockwork) {
  const RouteQuota quota = RouteQuota::for_movers(world.movers());
  TickCounts& counts = clockwork.counts;
  for (const PlannedRoute& route : clockwork.planner.plan(world.router, world.route_queue, quota)) {
    hand_over(world, route, clockwork.supervisor);
    ++counts.routes_planned;
    counts.longest_route_wait =
        std::max(counts.longest_route_wait, world.tick - route.request.asked_at);
  }
}

}  // namespace

void advance(World& world, Clockwork& clockwork) {
  keep_the_hours(world, clockwork.supervisor);
  if (world.region.exists()) {
    clockwork.supervisor.run(System::kRegion, world.tick, [&] {
      clockwork.counts.region_jobs += work_off_jobs(world, world.content->region.jobs_a_tick);
    });
  }
  heed_reminders(world);
  if (world.avatar.ends_at <= world.tick) {
    clockwork.supervisor.run(System::kPeople, world.tick, [&] { finish_deed(world); });
  }
  assign_work(world, clockwork);
  // People startle creatures and creatures bite people, and either wakes the other at once.
  while (world.alarms.has_due(world.tick) || world.creature_alarms.has_due(world.tick)) {
    wake_those_due(world, world.people, world.alarms, System::kPeople, clockwork, wake_person);
    wake_those_due(world, world.creatures, world.creature_alarms, System::kCreatures, clockwork,
                   wake_creature);
  }
  clockwork.supervisor.run(System::kRoutes, world.tick,
                           [&] { serve_route_queue(world, clockwork); });
  ++world.tick;
}

}  // namespace inglewold
