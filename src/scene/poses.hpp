#pragma once

#include <glm/vec4.hpp>

#include <cstdint>

#include "sim/view.hpp"

namespace inglewold {

enum class HandTool : std::uint8_t { kNone, kAxe, kMallet };

/// How a figure holds itself. Angles are in radians, forwards.
struct Pose {
  float lean = 0;
  float roll = 0;
  float lift_m = 0;
  glm::vec4 limb_angles{0};  ///< Left leg, right leg, left arm, right arm.
  HandTool tool = HandTool::kNone;
};

/// `seconds` should differ from person to person, or a crowd would move in step.
Pose pose_of(const Figure& figure, const Content& content, float seconds);

}  // namespace inglewold
