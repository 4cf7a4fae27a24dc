#pragma once

#include "terrain/land.hpp"

namespace inglewold {

/// Elevation files show the sea as a flat at 0. Where such a flat reaches the map's edge and leaves
/// room to live on, this gives it water and a shelving bed. Returns whether it did.
bool add_sea(Land& land);

}  // namespace inglewold
