#pragma once

#include <functional>
#include <span>

#include "nav/lanes.hpp"
#include "nav/route_script.hpp"

namespace inglewold {

/// In processor time.
struct ScriptCosts {
  int queries = 0;
  int unreachable = 0;
  double prepare_ms = 0;  ///< With the edits before the first query.
  double queries_ms = 0;  ///< With all later edits and their repairs.

  [[nodiscard]] double mean_us() const { return queries == 0 ? 0 : 1000 * queries_ms / queries; }
};

using RouteTaker = std::function<void(std::span<const Tile> route)>;

/// Answers a script with a Router, on one thread. The time that `take` spends is not counted.
ScriptCosts run_route_script(const RouteScript& script, const RouteTaker& take,
                             Instructions instructions = widest_instructions());

}  // namespace inglewold
