#pragma once

#include "scene/setting.hpp"

namespace inglewold {

// What moves is in no shadow map, since those are kept from frame to frame. These sprites stand in.

inline constexpr unsigned kContactShade = 0x1c2a2c;
/// For one of the folk at a scale of 1.
inline constexpr float kFolkShadowRadiusM = 0.62F;

/// Under a mover's feet, and from near also away from the sun.
void add_contact_shadow(const Landscape& landscape, const glm::vec3& floor, float radius_m,
                        Frame& frame);

/// Lays the trunk and the crown of a falling tree on the ground.
void add_shadow_of_a_tree(const Landscape& landscape, const Prop& tree, bool is_bare, Frame& frame);

}  // namespace inglewold
