#pragma once

#include "art/landscape.hpp"
#include "frame/camera.hpp"

namespace inglewold {

/// The planning camera: it circles a place on the ground.
struct Orbit {
  glm::vec2 focus{0};
  float heading = 0;  ///< Of the eye from the focus; at 0 the camera looks north.
  float pitch = 0;    ///< Above the horizon, in radians.
  float distance_m = 0;

  /// Kept over the map, and within the angles and distances that can be played at.
  [[nodiscard]] Orbit limited(const Landscape& landscape) const;

  /// A share of the way to another.
  [[nodiscard]] Orbit towards(const Orbit& goal, float share) const;

  /// The eye is lifted if it would be in a hill.
  [[nodiscard]] CameraPose pose(const Landscape& landscape) const;
};

}  // namespace inglewold
