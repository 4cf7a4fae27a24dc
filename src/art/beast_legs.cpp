#include "art/beast_legs.hpp"

#include <algorithm>

namespace inglewold {
namespace {

// A leg moves in the plane of its side view, in which x is ahead and y is up.
glm::vec2 in_side_view(const glm::vec3& point) {
  return {point.z, point.y};
}

/// 0 straight down, and positive backwards.
float hang_of(glm::vec2 way) {
  return std::atan2(-way.x, -way.y);
}

glm::vec2 hanging_at(float hang) {
  return {-std::sin(hang), -std::cos(hang)};
}

/// Takes `joint` to `place`, and turns about it.
glm::mat4 leg_bone(const glm::vec3& joint, glm::vec2 place, float angle) {
  glm::mat4 bone = pitched_about(joint, angle);
  bone[3] += glm::vec4(0, place.y - joint.y, place.x - joint.z, 0);
  return bone;
}

/// The cannon swings with the whole leg. As that shortens, a wrist folds forwards and a hock back.
float cannon_hang(const BeastLegJoints& joints, BeastLeg leg, glm::vec2 hip_to_ankle, float aloft) {
  constexpr float kFlattest = -1.25F;
  constexpr float kMostFolded = 1.7F;
  const glm::vec2 standing = in_side_view(joints.ankle - joints.hip);
  const float at_rest = hang_of(in_side_view(joints.ankle - joints.hock));
  const float shortened = 1 - glm::length(hip_to_ankle) / glm::length(standing);
  const float swing = hang_of(hip_to_ankle) - hang_of(standing);
  // A cannon that rests flat, as a hare's does, opens out as the leg pushes back.
  const float opening = std::max(0.0F, swing) * std::max(0.0F, at_rest / (-kPi / 2));
  const float fold = is_fore(leg) ? std::clamp(shortened * (0.6F + 4 * aloft), 0.0F, kMostFolded)
                                  : -1.5F * shortened;
  return std::max(at_rest + swing + 0.6F * opening + fold, std::min(at_rest, kFlattest));
}

}  // namespace

glm::mat4 pitched_about(const glm::vec3& joint, float angle) {
  const float cosine = std::cos(angle);
  const float sine = std::sin(angle);
  const glm::mat3 turn(1, 0, 0, 0, cosine, sine, 0, -sine, cosine);
  glm::mat4 bone(turn);
  bone[3] = glm::vec4(joint - turn * joint, 1);
  return bone;
}

void pose_beast_leg(BonePalette& palette, const BeastRig& rig, BeastLeg leg, const glm::mat4& trunk,
                    const BeastFootfall& foot) {
  /// A knee snaps as it comes quite straight, so it never does.
  constexpr float kStraightest = 0.985F;
  const BeastLegJoints joints = rig.joints_of(leg);
  const glm::vec2 upper = in_side_view(joints.knee - joints.hip);
  const glm::vec2 lower = in_side_view(joints.hock - joints.knee);
  const glm::vec2 cannon = in_side_view(joints.ankle - joints.hock);
  const float upper_m = glm::length(upper);
  const float lower_m = glm::length(lower);

  glm::vec2 hip = in_side_view(trunk * glm::vec4(joints.hip, 1));
  glm::vec2 toe = in_side_view(joints.toe + foot.shift);
  toe.y += std::max(0.0F, hip.y - joints.hip.y) * foot.aloft;
  const glm::vec2 to_ankle =
      in_side_view(pitched_about({}, foot.curl) * glm::vec4(joints.ankle - joints.toe, 0));
  const float hang = cannon_hang(joints, leg, toe + to_ankle - hip, foot.aloft);
  glm::vec2 hock = toe + to_ankle - hanging_at(hang) * glm::length(cannon);

  const glm::vec2 way = glm::normalize(hock - hip);
  const float wanted_m = glm::distance(hock, hip);
  const float span_m =
      std::clamp(wanted_m, 0.35F * (upper_m + lower_m), kStraightest * (upper_m + lower_m));
  const glm::vec2 drawn_in = way * std::max(0.0F, wanted_m - span_m) * foot.aloft;
  toe -= drawn_in;
  hock -= drawn_in;
  hip = hock - way * span_m;
  const float bend =
      std::acos((upper_m * upper_m + span_m * span_m - lower_m * lower_m) / (2 * upper_m * span_m));
  const float upper_hang = hang_of(way) + (is_fore(leg) ? bend : -bend);
  const glm::vec2 knee = hip + hanging_at(upper_hang) * upper_m;

  const auto bone = [&](BeastLegPart part) -> glm::mat4& {
    return palette.at(static_cast<std::size_t>(bone_of(leg, part)));
  };
  bone(BeastLegPart::kUpper) = leg_bone(joints.hip, hip, upper_hang - hang_of(upper));
  bone(BeastLegPart::kLower) = leg_bone(joints.knee, knee, hang_of(hock - knee) - hang_of(lower));
  bone(BeastLegPart::kCannon) = leg_bone(joints.hock, hock, hang - hang_of(cannon));
  bone(BeastLegPart::kFoot) = leg_bone(joints.toe, toe, foot.curl);
}

}  // namespace inglewold
