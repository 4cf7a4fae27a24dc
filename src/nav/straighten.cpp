#include "nav/straighten.hpp"

#include <algorithm>

namespace inglewold {
namespace {

constexpr int kLongestLineSteps = 32;

/// Bresenham's line: steps along the longer axis, with the diagonal ones spread evenly among them.
class Line {
 public:
  Line(Tile from, Tile to) : steps_(steps_between(from, to)), error_(steps_ / 2) {
    const Tile apart = to - from;
    const Tile east_west{apart.x < 0 ? -1 : 1, 0};
    const Tile north_south{0, apart.y < 0 ? -1 : 1};
    const bool wide = std::abs(apart.x) == steps_;
    ahead = wide ? east_west : north_south;
    aside = wide ? north_south : east_west;
    diagonals_ = std::abs(wide ? apart.y : apart.x);
  }

  [[nodiscard]] int steps() const { return steps_; }

  /// 1 if the next step goes aside as well as ahead, or else 0.
  int next() {
    error_ += diagonals_;
    const int diagonal = error_ >= steps_ ? 1 : 0;
    error_ -= diagonal * steps_;
    return diagonal;
  }

  Tile ahead;
  Tile aside;

 private:
  int steps_;
  int error_;
  int diagonals_;
};

bool line_costs_at_most(const CostGrid& costs, Tile from, Tile to, int budget) {
  Line line(from, to);
  const auto ahead = costs.offset_of(line.ahead);
  const auto aside = costs.offset_of(line.aside);
  const std::uint8_t* tile = &costs[from];
  for (int step = 0; step < line.steps(); ++step) {
    const int diagonal = line.next();
    const int cost = step_cost_at(tile, ahead, aside * diagonal);
    if (cost == 0) {
      return false;
    }
    budget -= cost;
    tile += ahead + aside * diagonal;
  }
  return budget >= 0;
}

}  // namespace

void Straightener::add_up_costs(const CostGrid& costs, std::span<const Tile> route) {
  cost_to_.resize(route.size());
  int total = 0;
  for (std::size_t i = 1; i < route.size(); ++i) {
    const bool diagonal = squared_distance(route[i - 1], route[i]) == 2;
    total += (costs[route[i - 1]] + costs[route[i]]) * (diagonal ? kHalfDiagonal : kHalfSide);
    cost_to_[i] = total;
  }
}

int Straightener::steps_to_replace(const CostGrid& costs, std::span<const Tile> route, int first,
                                   int most) const {
  int steps = std::min(most, static_cast<int>(route.size()) - 1 - first);
  while (steps > 1 && !line_costs_at_most(costs, route[first], route[first + steps],
                                          cost_to_[first + steps] - cost_to_[first])) {
    steps /= 2;
  }
  return steps;
}

// A line has no more tiles than what it replaces, so the route is rewritten in place.
void Straightener::straighten_forwards(const CostGrid& costs, std::vector<Tile>& route) {
  add_up_costs(costs, route);
  int written = 0;
  for (int read = 0, steps = kLongestLineSteps; read + 1 < std::ssize(route); read += steps) {
    // Where only short lines fit, long ones are not worth trying.
    steps = steps_to_replace(costs, route, read, std::min(2 * steps, kLongestLineSteps));
    Tile tile = route[read];
    Line line(tile, route[read + steps]);
    for (int step = 0; step < line.steps(); ++step) {
      tile = tile + line.ahead + line.aside * line.next();
      route[++written] = tile;
    }
  }
  route.resize(written + 1);
}

void Straightener::straighten(const CostGrid& costs, std::vector<Tile>& route) {
  // The second pass runs the other way, across the joints that the first one left.
  for (int pass = 0; pass < 2 && !route.empty(); ++pass) {
    straighten_forwards(costs, route);
    std::ranges::reverse(route);
  }
}

}  // namespace inglewold
