#pragma once

#include "scene/walker_controller.hpp"

namespace inglewold {

struct LapReport {
  bool finished = false;
  double metres = 0;
  double seconds = 0;
  double on_floor = 0;  ///< The share of the controller's steps.
  int footsteps = 0;
  int jumps = 0;
  std::uint64_t allocations = 0;
  glm::vec2 ended_at{0};
};

/// Steers a controller round the land's loop, which must have some length, by nothing but its
/// inputs. It sprints and jumps on the way, goes round what has been put there, and gives up when
/// it has long got no further.
LapReport walk_a_lap(const WorldView& view, WalkerController& walker);

}  // namespace inglewold
