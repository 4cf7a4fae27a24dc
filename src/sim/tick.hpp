#pragma once

#include "nav/route_queue.hpp"
#include "sim/world.hpp"

namespace inglewold {

/// What ticks have cost. It is no part of the state.
struct TickCounts {
  std::int64_t wakes = 0;
  std::int64_t routes_planned = 0;
  Tick longest_route_wait = 0;
};

/// One tick: wakes those whose time has come, in id order, and then serves the route queue.
void advance(World& world, RoutePlanner& planner, TickCounts& counts);

}  // namespace inglewold
