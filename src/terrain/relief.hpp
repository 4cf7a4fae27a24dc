#pragma once

#include "core/grid.hpp"
#include "terrain/cell_size.hpp"

// Pure functions from heights to what makes their shape readable. None looks further than
// kReliefReach samples, so an edit changes only its surroundings. None bears on the simulation.
namespace inglewold {

inline constexpr int kReliefReach = 8;
inline constexpr double kNorthWestDegrees = 315;
/// The least and the most that relief_shade gives. Level ground has 1.
inline constexpr float kDarkestRelief = 0.55F;
inline constexpr float kLightestRelief = 1.3F;

/// North up, with no holes. Beyond the edge, the edge carries on.
struct Elevation {
  Grid<float> metres;
  CellSize cell;
};

/// From 0 to 1: one light, 45° high, on Horn's gradient. Azimuths go clockwise from the north.
Grid<float> hillshade(const Elevation& ground, double azimuth_degrees);

/// From -1 on a crest to 1 in a hollow, at two scales.
Grid<float> cavity(const Elevation& ground);

/// 0 but under a step that is too steep to walk, and towards 1 the higher that is.
Grid<float> cliff_shadow(const Elevation& ground);

/// What to multiply the ground's colour by: a key light and two fills on a mid-scale gradient,
/// cavity, and the cliffs' shadows. They add, and the sum is floored once.
Grid<float> relief_shade(const Elevation& ground, double azimuth_degrees = kNorthWestDegrees);

/// The heights to draw. A cliff becomes a ramp with no teeth, and where there is none within two
/// samples a height stays exactly as it is.
Grid<float> with_cliffs_smoothed(const Elevation& ground);

}  // namespace inglewold
