#pragma once

#include "art/mesh.hpp"

// Animals swing as a villager does: a vertex turns with one of an instance's four limb angles,
// about a line along X at some height over the origin. The angles are shared out like this:
//
//   Limb::kLeftLeg    the left fore and right hind legs (both of a hare's fore legs)
//   Limb::kRightLeg   the right fore and left hind legs (both of a hare's hind legs)
//   Limb::kLeftArm    the neck and head, which a negative angle lowers
//   Limb::kRightArm   not used
//
// As no pivot can be ahead of the origin or behind it, a leg also rises and falls as it swings. Its
// top stays inside the body up to `stride_angle`.
namespace inglewold {

enum class Beast : std::uint8_t { kDeer, kHare, kSheep, kWolf };

struct BeastJoints {
  float hip_height_m = 0;   ///< The pivot of all four legs.
  float neck_height_m = 0;  ///< The pivot of the neck.
  float stride_angle = 0;   ///< The furthest that a leg should swing either way.
  float grazing_angle = 0;  ///< Brings the muzzle down to the grass.
};

BeastJoints joints_of(Beast beast);

/// An instance's limb angles. `stride` swings from -1 to 1, and `grazing` goes from 0 to 1.
glm::vec4 beast_limb_angles(Beast beast, float stride, float grazing);

/// Its levels of detail, finest first.
std::vector<Mesh> make_beast(Beast beast);

}  // namespace inglewold
