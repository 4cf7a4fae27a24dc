#include "art/folk_skirt.hpp"

#include <algorithm>

namespace inglewold {
namespace {

/// Over a leg, how far ahead of the spine a skirt begins, and how far it spreads as it falls 1 m.
constexpr float kSkirtRootM = 0.14F;
constexpr float kSkirtSpread = 0.29F;
/// The sine of the angle, from the side, at which the front and the back have taken over.
constexpr float kSidesReach = 0.75F;

struct SkirtHalf {
  Bone bone;
  float ahead;        ///< 1 for the front and -1 for the back.
  float seated_fall;  ///< The share of its height that is left when both thighs are raised.
};

struct BallInALeg {
  Bone left;
  Bone right;
  float height_m;
  float radius_m;
};

/// The knee and the calf, with a little room to spare.
constexpr std::array<BallInALeg, 2> kBallsInALeg{
    {{Bone::kLeftThigh, Bone::kRightThigh, 0.25F, 0.1F},
     {Bone::kLeftShin, Bone::kRightShin, 0.175F, 0.1F}}};

const glm::mat4& matrix_of_bone(const BonePalette& palette, Bone bone) {
  return palette[static_cast<int>(bone)];
}

/// Leaves the level of the waist where it is, and moves what is 1 m below that by `shift`.
glm::mat4 sheared_from_the_waist(glm::mat4 frame, const glm::vec3& shift) {
  frame[1] -= glm::vec4(shift, 0);
  frame[3] += glm::vec4(shift * kWaistM, 0);
  return frame;
}

/// A skirt that no leg touches is one with the trunk at the waist, and with the hips at the knee.
/// It is longer on longer legs.
glm::mat4 skirt_hanging_free(const BonePalette& palette) {
  const glm::mat4& hips = matrix_of_bone(palette, Bone::kHips);
  const float share =
      static_cast<float>(binding_on_the_trunk(kUp * kWaistM).other_share) / UINT8_MAX;
  const glm::mat4 waist = hips * (1 - share) + matrix_of_bone(palette, Bone::kBelly) * share;
  const glm::vec4 knees(kUp * joint_of(Bone::kLeftShin).y, 1);
  const float thigh_m = joint_of(Bone::kLeftThigh).y - knees.y;
  const float longer_m = thigh_m * (glm::length(matrix_of_bone(palette, Bone::kLeftThigh)[1]) - 1);
  return sheared_from_the_waist(
      waist, (hips * knees - hips[1] * longer_m - waist * knees) / (kWaistM - knees.y));
}

/// How far from plumb, in radians, one half of a skirt must hang to clear both legs.
float skirt_slant(const BonePalette& palette, const glm::mat4& to_skirt, float ahead) {
  constexpr float kMostSlant = 1.4F;
  float slant = std::atan(kSkirtSpread);
  for (const BallInALeg& ball : kBallsInALeg) {
    for (const Bone bone : {ball.left, ball.right}) {
      const glm::mat4 leg = to_skirt * matrix_of_bone(palette, bone);
      const glm::vec4 centre =
          leg * glm::vec4(joint_of(bone).x, ball.height_m, joint_of(Bone::kLeftShin).z, 1);
      // The skirt is round, so a leg that is splayed meets it sooner.
      const float splayed_m = std::max(0.0F, std::abs(centre.x) - std::abs(joint_of(bone).x));
      const glm::vec2 down_and_out(kWaistM - centre.y, ahead * centre.z + splayed_m - kSkirtRootM);
      const float radius_m = ball.radius_m * glm::length(leg[0]);
      const float to_centre = std::atan2(down_and_out.y, std::max(down_and_out.x, 0.01F));
      const float to_edge = std::asin(std::min(radius_m / glm::length(down_and_out), 1.0F));
      slant = std::max(slant, to_centre + to_edge);
    }
  }
  return std::min(slant, kMostSlant);
}

/// How far one side of a skirt must go out, as it falls 1 m, to clear a knee that is splayed.
/// `side` is 1 for the left and -1 for the right.
float skirt_flare(const BonePalette& palette, const glm::mat4& to_skirt, float side) {
  constexpr float kRoomM = 0.015F;
  constexpr float kLeastFallM = 0.16F;
  /// A knee is seldom straight out at the side, where the cloth goes furthest.
  constexpr float kToSpare = 1.7F;
  constexpr float kMostFlare = 0.62F;
  float flare = 0;
  for (const Bone shin : {Bone::kLeftShin, Bone::kRightShin}) {
    const glm::vec4 knee = to_skirt * matrix_of_bone(palette, shin) * glm::vec4(joint_of(shin), 1);
    const float splayed_m = side * knee.x - std::abs(joint_of(shin).x) - kRoomM;
    flare = std::max(flare, kToSpare * splayed_m / std::max(kLeastFallM, kWaistM - knee.y));
  }
  return std::min(flare, kMostFlare);
}

/// From 0 for somebody who stands or strides, to 1 when both thighs are raised.
float lap_in(const BonePalette& palette) {
  const auto raised = [&](Bone thigh) {
    return -glm::dot(glm::normalize(matrix_of_bone(palette, thigh)[1]),
                     glm::normalize(matrix_of_bone(palette, Bone::kHips)[2]));
  };
  return glm::smoothstep(0.45F, 0.8F,
                         std::min(raised(Bone::kLeftThigh), raised(Bone::kRightThigh)));
}

}  // namespace

Binding binding_of_clothes(const glm::vec3& position) {
  if (position.y >= kWaistM) {
    return binding_on_the_trunk(position);
  }
  const float frontness = position.z / std::hypot(position.x, position.z);
  return bound_to(position.x > 0 ? Bone::kSkirtLeft : Bone::kSkirtRight,
                  frontness > 0 ? Bone::kSkirtFront : Bone::kSkirtBack,
                  2 * glm::smoothstep(-kSidesReach, kSidesReach, std::abs(frontness)) - 1);
}

void drape_skirt(BonePalette& palette) {
  constexpr std::array<SkirtHalf, 2> kHalves{
      {{Bone::kSkirtFront, 1, 0.48F}, {Bone::kSkirtBack, -1, 0.56F}}};
  const glm::mat4 hanging = skirt_hanging_free(palette);
  const glm::mat4 to_skirt = glm::inverse(hanging);
  const float lap = lap_in(palette);
  // A seat is as near to the waist whatever the length of the skirt.
  const float length = glm::length(hanging[1]);
  for (const SkirtHalf& half : kHalves) {
    const float slant = skirt_slant(palette, to_skirt, half.ahead);
    // Cloth does not stretch, so its hem rises as it swings out.
    const float fall = std::min(std::cos(slant) * std::hypot(1.0F, kSkirtSpread),
                                glm::mix(1.0F, half.seated_fall / length, lap));
    const float out = std::max(0.0F, fall * std::tan(slant) - kSkirtSpread);
    palette[static_cast<int>(half.bone)] =
        hanging * sheared_from_the_waist(glm::mat4(1), {0, 1 - fall, half.ahead * out});
  }
  const glm::mat4 between =
      (matrix_of_bone(palette, Bone::kSkirtFront) + matrix_of_bone(palette, Bone::kSkirtBack)) /
      2.0F;
  for (const auto& [bone, side] : {std::pair(Bone::kSkirtLeft, 1.0F), {Bone::kSkirtRight, -1.0F}}) {
    palette[static_cast<int>(bone)] = sheared_from_the_waist(
        between, glm::vec3(hanging[0]) * (side * skirt_flare(palette, to_skirt, side)));
  }
}

}  // namespace inglewold
