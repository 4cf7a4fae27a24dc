#pragma once

#include "frame/frame.hpp"

namespace inglewold {

/// Keeps those of a frame's point lights that matter most to what is looked at, within a budget.
/// The last of them are dimmed, so that none pops as it comes or goes.
void keep_lights_within(int budget, Frame& frame);

}  // namespace inglewold
