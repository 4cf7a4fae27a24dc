#pragma once

#include "sim/world.hpp"

namespace inglewold {

enum class Period : std::uint8_t { kNight, kFreeTime, kWork, kEvening };

Period period_of_day(const World& world);

/// At least one.
Tick ticks_left_in_period(const World& world);

}  // namespace inglewold
