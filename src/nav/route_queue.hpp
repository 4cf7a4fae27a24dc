#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/fields.hpp"
#include "nav/route_search.hpp"

namespace inglewold {

inline constexpr int kLongestRouteWaitTicks = 30;

struct RouteRequest {
  std::uint32_t mover = 0;  ///< The asker's own number. A mover has one request at most.
  Tile from;
  Tile to;
  std::int32_t asked_at = 0;
  INGLEWOLD_FIELDS(mover, from, to, asked_at)
};

/// Names a request, so that withdrawing it takes no search.
struct RouteTicket {
  std::uint32_t number = 0;
  bool ordered = false;
  INGLEWOLD_FIELDS(number, ordered)
};

/// How many routes one tick plans.
struct RouteQuota {
  int total = 0;
  int by_age = 0;  ///< Of those, how many are kept for whoever has waited longest.

  /// The share by age serves every mover within kLongestRouteWaitTicks, whatever is ordered.
  static RouteQuota for_movers(int movers);
};

/// Those who wait for a route. It steers results, so it is state.
class RouteQueue {
 public:
  /// A request that is `ordered` by the player goes before the others.
  RouteTicket ask(const RouteRequest& request, bool ordered = false);
  /// Does nothing if the request has been served.
  void withdraw(RouteTicket ticket);
  /// Null once it has been served or withdrawn.
  [[nodiscard]] const RouteRequest* find(RouteTicket ticket) const;
  [[nodiscard]] int size() const { return size_; }
  /// For one that was read from a file: whether it holds as many as it says.
  [[nodiscard]] bool is_sound() const;

  /// Moves one tick's requests into `served`, in place of what that held.
  void serve(RouteQuota quota, std::vector<RouteRequest>& served);
  void reserve(int movers);

 private:
  /// First come, first served. A withdrawn request stays as a gap, so that tickets keep their
  /// place.
  struct Lane {
    std::vector<RouteRequest> requests;
    std::uint32_t first_ticket = 0;  ///< It may wrap round.
    INGLEWOLD_FIELDS(requests, first_ticket)
  };
  class Reader;

  Lane orders_;
  Lane others_;
  std::int32_t size_ = 0;

 public:
  INGLEWOLD_FIELDS(orders_, others_, size_)
};

struct PlannedRoute {
  RouteRequest request;
  std::vector<Tile> tiles;  ///< None if there is no way.
};

/// Serves a queue on the threads of the current oneTBB arena. Each request is planned into a slot
/// of its own, so the results are the same on any number of them.
class RoutePlanner {
 public:
  /// The routes come in the order of their movers, and last until the next call.
  std::span<const PlannedRoute> plan(Router& router, RouteQueue& queue, RouteQuota quota);
  /// Makes room for that many routes of a usual length in one tick.
  void reserve(int routes);

 private:
  std::vector<RouteRequest> requests_;
  std::vector<PlannedRoute> slots_;
  std::vector<RouteSearch> searches_;  ///< By thread.
};

}  // namespace inglewold
