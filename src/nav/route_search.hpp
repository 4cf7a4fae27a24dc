#pragma once

#include <cstdint>
#include <vector>

#include "nav/router.hpp"

namespace inglewold {

/// Finds routes, and keeps the memory that it needs for that. One for each thread.
///
/// A route is the cheapest way through the portal graph with ties broken by portal number, or a
/// short way found directly, and then straightened. So it depends on the cost grid alone.
class RouteSearch {
 public:
  /// Every tile from start to goal, or none if there is no way. The router must be repaired.
  void find(const Router& router, Tile start, Tile goal, std::vector<Tile>& route);

 private:
  static constexpr PortalEnd kNoEnd = -1;
  static constexpr int kNoWay = INT32_MAX;

  struct Visit {
    std::uint32_t search = 0;  ///< Tells this search's entries from those of earlier ones.
    int cost = 0;
    int estimate = 0;              ///< Of the whole route, through this portal.
    PortalEnd came_from = kNoEnd;  ///< The end of the previous portal in the chunk just crossed.
    PortalEnd arrived_at = kNoEnd;
  };

  void try_within_window(const CostGrid& costs, Tile origin, std::vector<Tile>& route);
  void begin_search(const Router& router);
  void reach(const Router& router, PortalEnd from, PortalEnd to, int cost);
  void expand(const Router& router, PortalId portal);
  void search_portals(const Router& router);
  void trace_portals(const Router& router, std::vector<Tile>& route);

  Tile start_;
  Tile goal_;
  int best_cost_ = kNoWay;
  PortalEnd last_end_ = kNoEnd;  ///< Where the best way through portals enters the goal's chunk.
  Landmarks::Goal goal_bounds_;
  std::uint32_t search_ = 0;
  std::vector<Visit> visits_;
  PortalHeap open_;
  std::vector<PortalEnd> exits_;
};

}  // namespace inglewold
