#pragma once

#include "core/grid.hpp"
#include "frame/optics.hpp"

namespace inglewold {

/// A few thousand points of a picture, bottom row first. X is the luminance before exposure, and Y
/// the luma as it is shown but for the levels.
using MeterReadings = Grid<glm::vec2>;

/// Brings the mean of a centre-weighted histogram, from 10 to 90 %, to the key.
float metered_exposure(const MeterReadings& readings, const Metering& metering, float dark);

/// A gain and a lift for luma.
struct Levels {
  float gain = 1;
  float lift = 0;
};

/// The least change that keeps a daytime picture's shadows, middle and highlights in their ranges.
/// It leaves the night dark.
Levels metered_levels(const MeterReadings& readings, const Metering& metering, float dark);

/// How the eye is set.
struct Adaptation {
  float exposure = 1;
  Levels levels;

  void ease_towards(const Adaptation& goal, float seconds, const Metering& metering);
};

}  // namespace inglewold
