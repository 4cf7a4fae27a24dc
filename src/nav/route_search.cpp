#include "nav/route_search.hpp"

#include <algorithm>

#include "core/assert.hpp"
#include "nav/straighten.hpp"

namespace inglewold {
namespace {

/// Up to this many steps a detour to a portal would show, and a window leaves room to get round.
constexpr int kShortTripSteps = 10;

constexpr PortalEnd other_end(PortalEnd end) {
  return end % 2 == 0 ? end + 1 : end - 1;
}

}  // namespace

void RouteSearch::find(const Router& router, Tile start, Tile goal, std::vector<Tile>& route) {
  INGLEWOLD_ASSERT(!router.needs_repair());
  route.clear();
  if (!router.connected(start, goal)) {
    return;
  }
  start_ = start;
  goal_ = goal;
  best_cost_ = kNoWay;
  if (steps_between(start, goal) <= kShortTripSteps) {
    const Tile half_window{kChunkTiles / 2, kChunkTiles / 2};
    try_within_window(router.costs(), TileRect::spanning(start, goal).centre() - half_window,
                      route);
  }
  if (route.empty() && chunk_of(start) == chunk_of(goal)) {
    try_within_window(router.costs(), chunk_of(start) * kChunkTiles, route);
  }
  search_portals(router);
  if (last_end_ != kNoEnd) {
    trace_portals(router, route);
  }
  INGLEWOLD_ASSERT(!route.empty());
  straighten(router.costs(), route);
}

void RouteSearch::try_within_window(const CostGrid& costs, Tile origin, std::vector<Tile>& route) {
  const DistanceField field = FieldWindow(costs, origin).field_to(goal_);
  if (field.from(start_) != DistanceField::kUnreachable) {
    best_cost_ = field.from(start_);
    field.descend(costs, start_, route);
  }
}

void RouteSearch::begin_search(const Router& router) {
  const auto portals = static_cast<std::size_t>(router.graph().portal_id_limit());
  if (visits_.size() != portals || search_ == UINT32_MAX) {
    visits_.assign(portals, Visit{});
    search_ = 0;
  }
  ++search_;
  open_.clear();
  last_end_ = kNoEnd;
  goal_bounds_ = {};
  for (const Gate& gate : router.graph().gates(chunk_of(goal_))) {
    if (const int cost = gate.cost_from(goal_); cost >= 0) {
      goal_bounds_.add_entrance(router.landmarks()[portal_of(gate.end)], cost);
    }
  }
}

void RouteSearch::reach(const Router& router, PortalEnd from, PortalEnd to, int cost) {
  Visit& visit = visits_[portal_of(to)];
  if (visit.search != search_ || cost < visit.cost) {
    const int estimate = cost + goal_bounds_.lower_bound_from(router.landmarks()[portal_of(to)]);
    visit = {search_, cost, estimate, from, to};
    open_.push(estimate, portal_of(to));
  } else if (cost == visit.cost && from < visit.came_from) {
    visit.came_from = from;
    visit.arrived_at = to;
  }
}

// Both ends are followed. Which one is "ahead" may still change with a tie that is yet to come.
void RouteSearch::expand(const Router& router, PortalId portal) {
  const int cost = visits_[portal].cost;
  for (const PortalEnd end : {2 * portal, 2 * portal + 1}) {
    router.graph().for_each_link(
        end, [&](PortalEnd to, int link_cost) { reach(router, end, to, cost + link_cost); });
    const int rest = router.graph().gate(end).cost_from(goal_);
    const bool wins_tie = cost + rest == best_cost_ && end < last_end_;
    if (rest >= 0 && (cost + rest < best_cost_ || wins_tie)) {
      best_cost_ = cost + rest;
      last_end_ = end;
    }
  }
}

// A* that goes on through every tie. It then has seen all the cheapest ways, whatever the bounds.
void RouteSearch::search_portals(const Router& router) {
  begin_search(router);
  for (const Gate& gate : router.graph().gates(chunk_of(start_))) {
    if (const int cost = gate.cost_from(start_); cost >= 0) {
      reach(router, kNoEnd, gate.end, cost);
    }
  }
  while (!open_.empty()) {
    const PortalHeap::Entry entry = open_.pop();
    if (entry.cost > best_cost_) {
      break;
    }
    if (entry.cost == visits_[entry.portal].estimate) {
      expand(router, entry.portal);
    }
  }
}

void RouteSearch::trace_portals(const Router& router, std::vector<Tile>& route) {
  exits_.clear();
  for (PortalEnd end = last_end_; end != kNoEnd; end = visits_[portal_of(end)].came_from) {
    exits_.push_back(visits_[portal_of(end)].arrived_at);
  }
  std::ranges::reverse(exits_);

  const PortalGraph& graph = router.graph();
  route.clear();
  Tile tile = start_;
  for (const PortalEnd exit : exits_) {
    graph.gate(exit).field.descend(router.costs(), tile, route);
    tile = graph.gate(other_end(exit)).tile;
  }
  // The last chunk's field leads from the goal to the portal, so that stretch is turned round.
  const auto last_stretch = static_cast<std::ptrdiff_t>(route.size());
  graph.gate(last_end_).field.descend(router.costs(), goal_, route);
  std::reverse(route.begin() + last_stretch, route.end());
}

}  // namespace inglewold
