#include "nav/straighten.hpp"

#include <algorithm>
#include <array>

namespace inglewold {
namespace {

/// The lengths of stretch that are tried, in steps. The first that works is taken.
constexpr std::array<std::size_t, 6> kStretches{40, 20, 12, 7, 4, 2};

bool line_is_no_dearer(const CostGrid& costs, std::span<const Tile> stretch) {
  int budget = route_cost(costs, stretch);
  Tile tile = stretch.front();
  for (int step = 1; tile != stretch.back(); ++step) {
    const Tile next = along_line(stretch.front(), stretch.back(), step);
    const int cost = step_cost(costs, tile, next);
    budget -= cost;
    if (cost == 0 || budget < 0) {
      return false;
    }
    tile = next;
  }
  return true;
}

/// How many steps from the start of a route one line can replace; at least the first.
std::size_t steps_to_replace(const CostGrid& costs, std::span<const Tile> route) {
  for (const std::size_t stretch : kStretches) {
    const std::size_t steps = std::min(stretch, route.size() - 1);
    if (line_is_no_dearer(costs, route.first(steps + 1))) {
      return steps;
    }
  }
  return 1;
}

/// A line has no more tiles than what it replaces, so the route is rewritten in place.
void straighten_forwards(const CostGrid& costs, std::vector<Tile>& route) {
  std::size_t written = 1;
  for (std::size_t read = 0; read + 1 < route.size();) {
    const Tile from = route[read];
    read += steps_to_replace(costs, std::span(route).subspan(read));
    const Tile to = route[read];
    for (int step = 1; step <= steps_between(from, to); ++step) {
      route[written++] = along_line(from, to, step);
    }
  }
  route.resize(written);
}

}  // namespace

void straighten(const CostGrid& costs, std::vector<Tile>& route) {
  // The second pass runs the other way, across the joints that the first one left.
  for (int pass = 0; pass < 2; ++pass) {
    straighten_forwards(costs, route);
    std::ranges::reverse(route);
  }
}

}  // namespace inglewold
