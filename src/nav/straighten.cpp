#include "nav/straighten.hpp"

#include <algorithm>
#include <cstring>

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

/// Gives up as soon as the line has cost more than `slack` over what the cheapest ground would.
bool line_is_within(const CostGrid& costs, int lowest_cost, Tile from, Tile to, int slack) {
  Line line(from, to);
  const auto ahead = costs.offset_of(line.ahead);
  const auto aside = costs.offset_of(line.aside);
  const std::uint8_t* tile = &costs[from];
  for (int step = 0; step < line.steps(); ++step) {
    const int diagonal = line.next();
    const int cost = step_cost_at(tile, ahead, aside * diagonal);
    slack -= cost - 2 * lowest_cost * (kHalfSide + diagonal * (kHalfDiagonal - kHalfSide));
    if (cost == 0 || slack < 0) {
      return false;
    }
    tile += ahead + aside * diagonal;
  }
  return true;
}

bool is_diagonal(Tile from, Tile to) {
  return (from.x - to.x) * (from.y - to.y) != 0;
}

/// Writes all its tiles but the first, and returns how many.
int write_line(Tile from, Tile to, Tile* tiles) {
  Line line(from, to);
  for (int step = 0; step < line.steps(); ++step) {
    tiles[step] = from = from + line.ahead + line.aside * line.next();
  }
  return line.steps();
}

}  // namespace

void Straightener::add_up_costs(const CostGrid& costs, std::span<const Tile> route) {
  cost_to_.resize(route.size());
  int total = 0;
  for (std::size_t i = 1; i < route.size(); ++i) {
    const bool diagonal = is_diagonal(route[i - 1], route[i]);
    total += (costs[route[i - 1]] + costs[route[i]]) * (diagonal ? kHalfDiagonal : kHalfSide);
    cost_to_[i] = total;
  }
}

int Straightener::steps_to_replace(const CostGrid& costs, std::span<const Tile> route, int first,
                                   int most) const {
  int steps = std::min(most, static_cast<int>(route.size()) - 1 - first);
  const auto line_will_do = [&](int last) {
    const int least = lowest_cost_ * open_ground_cost(route[first], route[last]);
    return line_is_within(costs, lowest_cost_, route[first], route[last],
                          cost_to_[last] - cost_to_[first] - least);
  };
  while (steps > 1 && !line_will_do(first + steps)) {
    steps /= 2;
  }
  return steps;
}

// A line has no more tiles than what it replaces, so the route is rewritten in place.
void Straightener::straighten(const CostGrid& costs, int lowest_cost, std::vector<Tile>& route) {
  if (route.empty()) {
    return;
  }
  lowest_cost_ = lowest_cost;
  add_up_costs(costs, route);
  const int last = static_cast<int>(route.size()) - 1;
  int written = 0;
  int next_diagonal = 0;
  for (int read = 0, steps = kLongestLineSteps; read < last; read += steps) {
    next_diagonal = std::max(next_diagonal, read);
    while (next_diagonal < last && !is_diagonal(route[next_diagonal], route[next_diagonal + 1])) {
      ++next_diagonal;
    }
    // A long way with no diagonal follows a road or a narrow passage, which no line would improve.
    if (const int level = next_diagonal - read; level > kLongestLineSteps) {
      steps = level - kLongestLineSteps / 2;
      std::memmove(&route[written + 1], &route[read + 1], steps * sizeof(Tile));
      written += steps;
      continue;
    }
    // Where only short lines fit, long ones are not worth trying.
    steps = steps_to_replace(costs, route, read, std::min(2 * steps, kLongestLineSteps));
    written += write_line(route[read], route[read + steps], &route[written + 1]);
  }
  route.resize(written + 1);
}

}  // namespace inglewold
