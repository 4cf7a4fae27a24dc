#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/fields.hpp"
#include "nav/route_search.hpp"

namespace inglewold {

struct RouteRequest {
  std::uint32_t mover = 0;  ///< The asker's own number. A mover has one request at most.
  Tile from;
  Tile to;
  std::int32_t asked_at = 0;
  INGLEWOLD_FIELDS(mover, from, to, asked_at)
};

/// Those who wait for a route, longest first. It steers results, so it is state.
struct RouteQueue {
  std::vector<RouteRequest> waiting;
  INGLEWOLD_FIELDS(waiting)

  void withdraw(std::uint32_t mover);
};

struct PlannedRoute {
  RouteRequest request;
  std::vector<Tile> tiles;  ///< None if there is no way.
};

/// Serves a queue on the threads of the current oneTBB arena. Each request is planned into a slot
/// of its own, so the results are the same on any number of them.
class RoutePlanner {
 public:
  /// Takes up to `most` requests off the queue. The routes come in the order of their movers, and
  /// last until the next call.
  std::span<const PlannedRoute> plan(Router& router, RouteQueue& queue, int most);

 private:
  std::vector<PlannedRoute> slots_;
  std::vector<RouteSearch> searches_;  ///< By thread.
};

}  // namespace inglewold
