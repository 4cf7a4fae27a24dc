#pragma once

#include "nav/script_run.hpp"

namespace inglewold {

/// One script, answered by the game's router and by the peer.
struct Comparison {
  double our_us = 0;
  double portable_us = 0;  ///< Ours again, without the widest vectors.
  double peer_us = 0;      ///< It is not charged for building its graph after each edit.
  double prepare_ms = 0;
  double mean_excess = 0;  ///< Over the best cost, as a share of it.
  double worst_excess = 0;

  [[nodiscard]] double speed_up() const { return peer_us / our_us; }
};

/// Throws if the two disagree on whether there is a route.
Comparison compare_routers(const RouteScript& script);

/// Leaves an even sample of a script's steps.
RouteScript sample_of(RouteScript script, std::size_t most_steps);

}  // namespace inglewold
