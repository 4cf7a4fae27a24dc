#include "nav/route_search.hpp"

#include <algorithm>

#include "core/assert.hpp"

namespace inglewold {
namespace {

/// Up to this length a detour to one portal could be a tenth of a route.
constexpr int kShortRouteTiles = 56;
constexpr int kMarginRoundShortRoute = 4;

static_assert(kShortRouteTiles + 2 * kMarginRoundShortRoute <= StepWindow::kMostSide);

/// How far chunks alone are searched. That is slower than blocks are, but a village's trips then
/// need none, and its edits none joined again.
struct NearTrips {
  int steps;
  int crossings;
};

/// All the blocks of a large map would take a gigabyte, so there the chunks are tried for longer.
NearTrips near_trips_on(Tile map_size) {
  constexpr NearTrips kOnASmallMap{.steps = 96, .crossings = 300};
  constexpr int kSmallMapSide = 1024;
  const int scale = (std::min(map_size.x, map_size.y) + kSmallMapSide - 1) / kSmallMapSide;
  return {kOnASmallMap.steps * scale, kOnASmallMap.crossings * scale * scale};
}

/// Where to look for a better way than a route, which is empty if the portals gave none.
TileRect area_to_improve(const Router& router, Tile start, Tile goal, std::span<const Tile> route) {
  TileRect area = TileRect::spanning(start, goal);
  const bool is_short = std::ssize(route) <= kShortRouteTiles;
  for (const Tile tile : route.first(is_short ? route.size() : 0)) {
    area = area.with(tile);
  }
  area = area.grown(kMarginRoundShortRoute);
  const Division& chunks = router.graph().division();
  const TileRect chunk = chunks.tiles_of(chunks.cell_at(start));
  if (!chunk.contains(goal)) {
    return is_short ? area : TileRect{};
  }
  // Within one chunk the best way may pass no portal at all.
  area = area.with(chunk.low).with(chunk.high - Tile{1, 1});
  return WindowSearch::can_cover(area) ? area : chunk;
}

}  // namespace

void RouteSearch::find(const Router& router, Tile start, Tile goal, std::vector<Tile>& route) {
  INGLEWOLD_ASSERT(!router.needs_repair());
  route.clear();
  if (!router.connected(start, goal)) {
    return;
  }
  const Cost cost = plan_by_portals(router, start, goal);
  if (cost < kNoWay) {
    write_tiles(start, goal, route);
  }
  improve_if_short(router, start, goal, cost, route);
  straightener_.straighten(router.costs(), router.lowest_cost(), route);
}

Cost RouteSearch::plan_by_portals(const Router& router, Tile start, Tile goal) {
  from_start_.begin(router, start, window_search_);
  from_goal_.begin(router, goal, window_search_);
  outward_.begin(router);
  homeward_.begin(router);
  if (const NearTrips near = near_trips_on(router.costs().size());
      steps_between(start, goal) <= near.steps) {
    switch (
        cell_search_.search(router, from_start_, from_goal_, goal, {.crossings = near.crossings})) {
      case CellSearch::Outcome::kFound:
        cell_search_.trace(outward_, homeward_);
        return cell_search_.cost();
      case CellSearch::Outcome::kNoneCheaper:
        return kNoWay;
      case CellSearch::Outcome::kGaveUp:
        break;
    }
  }
  return plan_by_blocks(router, start, goal);
}

Cost RouteSearch::plan_by_blocks(const Router& router, Tile start, Tile goal) {
  const Overlay& overlay = router.overlay();
  const Division& top = overlay.division(overlay.top_level());
  overlay.refresh(top.cell_at(start));
  overlay.refresh(top.cell_at(goal));
  const auto cheapest_exit = [](const Ascent& ascent) {
    return ascent.to_rim().empty() ? kNoWay : std::ranges::min(ascent.to_rim());
  };
  Meeting meeting;
  bool may_leave = true;
  while (may_leave && from_start_.level() < overlay.top_level()) {
    from_start_.rise();
    from_goal_.rise();
    if (from_start_.place() == from_goal_.place()) {
      meet_on_seam(router, meeting);
      may_leave = cheapest_exit(from_start_) + cheapest_exit(from_goal_) < meeting.cost;
    }
  }
  if (may_leave && cell_search_.search(router, from_start_, from_goal_, goal, {meeting.cost}) ==
                       CellSearch::Outcome::kFound) {
    cell_search_.trace(outward_, homeward_);
    return cell_search_.cost();
  }
  if (meeting.cost < kNoWay) {
    from_start_.trace_to_seam(meeting.level, meeting.near_start, outward_);
    outward_.cross_block(meeting.level, meeting.place, {meeting.near_start, true},
                         {meeting.near_goal, true});
    from_goal_.trace_to_seam(meeting.level, meeting.near_goal, homeward_);
  }
  return meeting.cost;
}

void RouteSearch::meet_on_seam(const Router& router, Meeting& meeting) {
  const CostTable& seam =
      router.overlay().block(from_start_.level(), from_start_.place()).seam_to_seam;
  const std::span<const Cost> outward = from_start_.to_seam();
  const std::span<const Cost> homeward = from_goal_.to_seam();
  over_seam_.assign(seam.width(), kNoWay);
  seam.lower_by_any_row(router.instructions(), outward.data(), over_seam_);
  int near_goal = -1;
  for (int by = 0; by < seam.rows(); ++by) {
    if (over_seam_[by] + homeward[by] < meeting.cost) {
      meeting.cost = over_seam_[by] + homeward[by];
      near_goal = by;
    }
  }
  if (near_goal >= 0) {
    int near_start = 0;
    while (outward[near_start] + seam[near_goal][near_start] != over_seam_[near_goal]) {
      ++near_start;
    }
    meeting = {meeting.cost, from_start_.level(), from_start_.place(), near_start, near_goal};
  }
}

void RouteSearch::write_tiles(Tile start, Tile goal, std::vector<Tile>& route) {
  route.assign(1, start);
  outward_.write_tiles(route);
  // Fields lead to portals, so the rest is written from the goal and turned round.
  const auto meeting = std::ssize(route) - 1;
  route.back() = goal;
  homeward_.write_tiles(route);
  std::reverse(route.begin() + meeting, route.end());
}

void RouteSearch::improve_if_short(const Router& router, Tile start, Tile goal, Cost cost,
                                   std::vector<Tile>& route) {
  if (cost == router.lowest_cost() * open_ground_cost(start, goal)) {
    return;
  }
  const TileRect area =
      area_to_improve(router, start, goal, route).clipped(router.costs().bounds());
  if (area.empty()) {
    return;
  }
  window_search_.spread_from(router.instructions(), router.costs(), area, goal);
  if (window_search_.cost_from(start) < std::min<int>(cost, kTooFar)) {
    window_search_.write_route(start, route);
  }
}

}  // namespace inglewold
