#pragma once

#include "nav/route_queue.hpp"
#include "sim/foreman.hpp"
#include "sim/supervisor.hpp"

namespace inglewold {

/// What ticks have cost.
struct TickCounts {
  std::int64_t wakes = 0;
  std::int64_t work_searches = 0;
  std::int64_t routes_planned = 0;
  std::int64_t region_jobs = 0;
  Tick longest_route_wait = 0;
};

/// What running a world takes besides the world. None of it is state, or steers a result.
struct Clockwork {
  Supervisor supervisor;
  Foreman foreman;
  RoutePlanner planner;
  TickCounts counts;
};

/// One tick: what the time of day brings, the region's jobs, the end of the player's deed, a round
/// of assignment, whoever wakes in id order, and then the route queue.
void advance(World& world, Clockwork& clockwork);

}  // namespace inglewold
