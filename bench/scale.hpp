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

World copies_of_town(int copies);
TownDay live_a_day(int copies);

}  // namespace inglewold
