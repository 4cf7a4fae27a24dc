#pragma once

#include "frame/frame.hpp"

namespace inglewold {

/// Adds the jet of each fall that is in sight, and its spray.
void describe_waterfalls(const Landscape& landscape, Frame& frame);

}  // namespace inglewold
