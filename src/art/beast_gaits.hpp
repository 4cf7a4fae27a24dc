#pragma once

#include "art/beast_rig.hpp"

namespace inglewold {

/// How an animal moves at one speed. Times are shares of a stride, and angles are in radians.
struct BeastGait {
  float speed_m_per_s = 0;
  float stride_m = 0;
  float planted = 0;   ///< How long each foot is on the ground.
  glm::vec4 beats{0};  ///< When each BeastLeg is half way through that.
  float step_m = 0;    ///< How high a foot is lifted.
  float trail_m = 0;   ///< How far behind their standing place the hind feet work.
  float rise_m = 0;    ///< How far above its standing height the body is carried.
  float bob_m = 0;     ///< Twice a stride: up over a walker's leg, and down on a trotter's.
  float leap_m = 0;    ///< Once a stride.
  float rock = 0;      ///< Nose up into the leap, and down out of it.
  float flex = 0;      ///< The spine stretches in the leap, and arches as the legs gather.
  float neck_down = 0;
  float tail_up = 0;
  float ears_back = 0;
  float vigour = 1;  ///< Falls to 0 as it stops. All that moves is to be scaled by it.
};

/// Between two of its gaits, their timings are blended and not their poses, so feet stay planted.
BeastGait gait_of(Beast beast, float speed_m_per_s);

struct BeastFootfall {
  glm::vec3 shift{0};  ///< Of the toe, from its standing place.
  float curl = 0;      ///< How far the heel is rolled up over the toe.
  float aloft = 0;     ///< From 0 on the ground to 1 in the middle of the swing.
};

BeastFootfall footfall_of(const BeastGait& gait, BeastLeg leg, float strides);

}  // namespace inglewold
