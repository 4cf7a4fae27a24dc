#pragma once

#include "sim/world.hpp"

namespace inglewold {

enum class Period : std::uint8_t { kNight, kFreeTime, kWork, kEvening };

Period period_of_day(const World& world);

/// A large town takes this long to turn from one period to the next, so that no tick wakes them
/// all.
inline constexpr Tick kChangeOfPeriodTicks = 5 * kTicksPerMinute;

/// Until someone heeds the next period, which is a little after it begins for most. At least one.
Tick ticks_left_in_period(const World& world, PersonId id);

}  // namespace inglewold
