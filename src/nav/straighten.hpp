#pragma once

#include <vector>

#include "nav/cost_grid.hpp"

namespace inglewold {

/// Replaces stretches of a route with straight lines that cost no more. That takes out the kinks at
/// portals, and looks like walking rather than like a search.
void straighten(const CostGrid& costs, std::vector<Tile>& route);

}  // namespace inglewold
