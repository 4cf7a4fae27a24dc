#pragma once

#include "core/random.hpp"
#include "sim/rules.hpp"

namespace inglewold {

/// Each from 0 to 100.
struct Weather {
  int rain = 0;
  int snow = 0;
  int wind = 0;
};

/// It depends on the seed and the time alone, and holds for a spell. The first day is dry.
Weather weather_at(const Climate& climate, Random weather_dice, Tick tick);

/// The chill for someone outdoors without clothes; 0 in mild weather.
int chill_of(const Climate& climate, Weather weather, Tick tick, bool after_dark);

}  // namespace inglewold
