#pragma once

#include "sim/world.hpp"

namespace inglewold {

constexpr Tick next_hour_from(Tick tick) {
  return (tick + kTicksPerHour - 1) / kTicksPerHour * kTicksPerHour;
}

/// Its time is rounded up to an hour.
void schedule(Region& region, RegionJob job);

/// One tick's share of the jobs that were due as this hour began. Those that cannot wait are done
/// on the hour, and the hour's last tick does what the budget has left. So whatever the budget, the
/// state is the same on every hour. Returns how many it did.
int work_off_jobs(World& world, int budget);

}  // namespace inglewold
