#pragma once

#include "scene/orbit.hpp"
#include "terrain/land.hpp"

namespace inglewold {

/// The planning camera a `share` of the way along a closed path: once round the camp, while it pans
/// in a figure of eight and leans in and out.
Orbit town_tour(const Land& land, float share);

}  // namespace inglewold
