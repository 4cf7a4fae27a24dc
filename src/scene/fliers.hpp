#pragma once

#include "scene/setting.hpp"

namespace inglewold {

/// Butterflies over meadows by day, fireflies from dusk, and birds. Each is a function of the place
/// and the time, so nothing is kept. The frame must have its light, its season and its weather.
void describe_fliers(const Landscape& landscape, float hour, Frame& frame);

}  // namespace inglewold
