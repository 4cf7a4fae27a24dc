#pragma once

#include <span>
#include <vector>

#include "nav/cost_grid.hpp"

namespace inglewold {

/// Replaces stretches of a route with straight lines that cost no more. That takes out the kinks at
/// portals, and looks like walking rather than like a search.
class Straightener {
 public:
  void straighten(const CostGrid& costs, std::vector<Tile>& route);

 private:
  void straighten_forwards(const CostGrid& costs, std::vector<Tile>& route);
  void add_up_costs(const CostGrid& costs, std::span<const Tile> route);
  [[nodiscard]] int steps_to_replace(const CostGrid& costs, std::span<const Tile> route, int first,
                                     int most) const;

  std::vector<int> cost_to_;  ///< Each tile of the route.
};

}  // namespace inglewold
