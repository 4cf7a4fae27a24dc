#pragma once

#include "art/mesh.hpp"
#include "frame/camera.hpp"
#include "scene/walker_tuning.hpp"

namespace inglewold {

/// Which way the player looks.
struct Gaze {
  float heading = 0;  ///< As heading_vector has it.
  float pitch = 0;    ///< Above the horizon.

  static Gaze of(const CameraPose& pose);

  /// By radians to the right and downwards.
  void turn(glm::vec2 by, const WalkerTuning& tuning);
  [[nodiscard]] glm::vec3 direction() const;
  /// East and south, for a move to the right and forwards.
  [[nodiscard]] glm::vec2 on_the_ground(glm::vec2 move) const;
  [[nodiscard]] CameraPose from(const glm::vec3& eye, float fov_degrees) const;
};

/// A stick's tilt past its round dead zone, squared.
glm::vec2 shaped_tilt(glm::vec2 tilt, const WalkerTuning& tuning);

/// The field of view from bottom to top, for one from side to side.
float upright_fov_degrees(float across_degrees, float aspect);

}  // namespace inglewold
