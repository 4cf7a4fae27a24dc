#pragma once

#include "terrain/map_point.hpp"

namespace inglewold {

/// On a map with room for it.
inline constexpr double kLoopLengthM = 480;

/// Makes a course into the land's loop: a road that is cut and filled level across, is nowhere
/// too steep to walk, and has a log bridge wherever it meets water. The land must have its camp.
void lay_loop(Land& land, const ClosedCurve& course);

}  // namespace inglewold
