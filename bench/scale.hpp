#pragma once

#include "sim/world.hpp"

namespace inglewold {

/// The first game day of some copies of the town, on all cores.
struct TownDay {
  int people = 0;
  double cpu_ms = 0;
  double p999_tick_ms = 0;
  std::int64_t routes = 0;
  std::int64_t goods = 0;
  int longest_wait_ticks = 0;
  std::uint64_t allocations = 0;
};

/// Thirty days of the `region` scenario under the steward.
struct RegionMonth {
  double cpu_ms = 0;
  /// Of the same days' jobs with nobody in the valley, whose cost would hide the region's growth.
  double region_alone_ms = 0;
  std::int64_t trades = 0;
};

RegionMonth trade_for_a_month(int times_as_large);
double town_month_ms(int copies);

World copies_of_town(int copies);
TownDay live_a_day(int copies);

}  // namespace inglewold
