#pragma once

#include <span>
#include <vector>

#include "nav/cost_grid.hpp"

namespace inglewold {

/// Replaces stretches of a route with straight lines that cost no more. That takes out the kinks at
/// portals, and looks like walking rather than like a search.
class Straightener {
 public:
  /// No open tile may cost less than `lowest_cost`.
  void straighten(const CostGrid& costs, int lowest_cost, std::vector<Tile>& route);

 private:
  void add_up_costs(const CostGrid& costs, std::span<const Tile> route);
  [[nodiscard]] int steps_to_replace(const CostGrid& costs, std::span<const Tile> route, int first,
                                     int most) const;

  int lowest_cost_ = 1;
  std::vector<int> cost_to_;  ///< Each tile of the route.
};

}  // namespace inglewold
