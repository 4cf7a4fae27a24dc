#include "sim/routine.hpp"

namespace inglewold {

Period period_of_day(const World& world) {
  const DayPlan& day = world.content->day;
  const Tick time = time_of_day(world.tick);
  if (time < day.rise || time >= day.bed) {
    return Period::kNight;
  }
  if (time >= day.evening) {
    return Period::kEvening;
  }
  const bool new_camp = day_number(world.tick) == 1;  // It sets to work at once.
  return (new_camp || time >= day.work_starts) && time < day.work_ends ? Period::kWork
                                                                       : Period::kFreeTime;
}

Tick ticks_left_in_period(const World& world, PersonId id) {
  constexpr std::uint32_t kRousedInOneTick = 16;
  const DayPlan& day = world.content->day;
  Tick left = kTicksPerDay;
  for (const Tick change : {day.rise, day.work_starts, day.work_ends, day.evening, day.bed}) {
    left = std::min(left, ticks_until(world.tick + 1, change) + 1);
  }
  return left + static_cast<Tick>(id.index / kRousedInOneTick % kChangeOfPeriodTicks);
}

}  // namespace inglewold
