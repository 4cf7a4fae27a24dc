#pragma once

#include "art/beast_gaits.hpp"

namespace inglewold {

/// Turns about a line along X through `joint`. A positive angle lowers what is ahead of the joint,
/// and swings back what hangs from it.
glm::mat4 pitched_about(const glm::vec3& joint, float angle);

/// Sets a leg's four bones so that it joins `trunk` to its foot. A foot on the ground is always
/// reached: where the leg is too short, its shoulder or hip slides.
void pose_beast_leg(BonePalette& palette, const BeastRig& rig, BeastLeg leg, const glm::mat4& trunk,
                    const BeastFootfall& foot);

}  // namespace inglewold
