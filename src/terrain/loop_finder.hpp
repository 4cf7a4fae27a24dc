#pragma once

#include "terrain/map_point.hpp"

namespace inglewold {

/// The course of a loop past the camp. It keeps to easy ground, goes round lakes, and crosses a
/// stream if it can.
ClosedCurve find_loop(const Land& land);

}  // namespace inglewold
