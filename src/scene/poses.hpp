#pragma once

#include "scene/setting.hpp"

namespace inglewold {

/// How a figure holds itself. Angles are in radians, forwards.
struct Pose {
  float lean = 0;
  float roll = 0;
  float lift_m = 0;             ///< For a grown villager; it shrinks with a child.
  float seat_m = 0;             ///< The height of what they sit on.
  glm::vec4 limb_angles{0};     ///< Left leg, right leg, left arm, right arm.
  const Model* held = nullptr;  ///< In the right hand.

  /// A share of the way to another, and holding what that holds.
  [[nodiscard]] Pose towards(const Pose& goal, float share) const;
};

/// `seconds` should differ from person to person, or a crowd would move in step. Someone who is
/// `stepping` is on their way from the middle of their tile to their place.
Pose pose_of(const Setting& setting, const WorldView& view, const Figure& figure, float seconds,
             bool stepping);

}  // namespace inglewold
