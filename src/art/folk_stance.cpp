#include "art/folk_stance.hpp"

namespace inglewold::mime {
namespace {

constexpr glm::vec3 kLeftwards{1, 0, 0};
constexpr glm::vec3 kForwards{0, 0, 1};
constexpr glm::quat kUnturned{1, 0, 0, 0};
constexpr float kPawM = 0.045F;
/// From the neck.
constexpr glm::vec3 kLips{0, 0.11F, 0.28F};
constexpr glm::vec3 kSkull{0, 0.21F, 0.05F};
constexpr glm::vec3 kSkullRadii{0.25F, 0.21F, 0.28F};
/// From a hand that holds a mug upright to the near side of its rim.
constexpr glm::vec3 kRim{0.05F, 0.12F, -0.02F};

float side_of(const HingedLimb& limb) {
  return limb.root().x > 0 ? 1 : -1;
}

glm::vec3 rise_between(Bone lower, Bone upper) {
  return joint_of(upper) - joint_of(lower);
}

/// A share of a turn, by the shorter way round.
glm::quat part_of(const glm::quat& turn, float share) {
  return glm::normalize(kUnturned * (1 - share) + turn * (turn.w < 0 ? -share : share));
}

/// Elbows hang down and out from an arm held forwards, and are carried round with it from there.
/// A fixed pole would flip them whenever the arm pointed along it.
glm::vec3 pole_of_an_elbow(const glm::vec3& goal, float side) {
  return glm::quat(kForwards, glm::normalize(goal)) * glm::vec3(0.68F * side, -0.73F, 0);
}

}  // namespace

glm::quat turn_of(const Angles& angles) {
  return glm::angleAxis(angles.y, kUp) * glm::angleAxis(angles.x, kLeftwards) *
         glm::angleAxis(angles.z, kForwards);
}

Puppet::Puppet(const Build& build)
    : build_(build),
      hips_(joint_of(Bone::kHips, build)),
      left_arm_(Bone::kLeftArm, build),
      right_arm_(Bone::kRightArm, build),
      left_leg_(Bone::kLeftThigh, build),
      right_leg_(Bone::kRightThigh, build),
      head_scale_(joint_of(Bone::kEyes, build).z / joint_of(Bone::kEyes).z),
      arm_scale_(left_arm_.span().y / rise_between(Bone::kLeftArm, Bone::kLeftHand).y) {}

FolkPose Puppet::pose(const Stance& stance) const {
  using enum Bone;
  constexpr float kWidestJaw = 0.42F;
  const Trunk trunk = trunk_in(stance);
  FolkPose pose;
  pose.hips_moved = trunk.hips.at - hips_;
  pose[kHips] = trunk.hips.turn;
  pose[kBelly] = pose[kChest] = glm::conjugate(trunk.hips.turn) * trunk.belly.turn;
  pose[kHead] = glm::conjugate(trunk.chest.turn) * trunk.head.turn;
  pose[kJaw] = glm::angleAxis(kWidestJaw * stance.jaw, kLeftwards);
  pose[kLeftEar] = turn_of({-stance.ears.x, 0, -stance.ears.y});
  pose[kRightEar] = turn_of({-stance.ears.x, 0, stance.ears.y});
  pose[kTail] = turn_of({stance.tail.x, stance.tail.y, 0});
  pose.eyes_shut = std::clamp(stance.eyes_shut, 0.0F, 1.0F);
  pose_leg(pose, kLeftThigh, stance, trunk.hips);
  pose_leg(pose, kRightThigh, stance, trunk.hips);
  pose_arms(pose, stance, trunk);
  return pose;
}

glm::vec3 Puppet::right_shoulder(const Stance& stance) const {
  return shoulder(trunk_in(stance), right_arm_);
}

Puppet::Trunk Puppet::trunk_in(const Stance& stance) const {
  using enum Bone;
  const glm::quat bend = turn_of(stance.spine / 2.0F);
  const Joint hips = hips_in(stance);
  const Joint belly{hips * rise_between(kHips, kBelly), hips.turn * bend};
  const Joint chest{belly * rise_between(kBelly, kChest), belly.turn * bend};
  return {hips, belly, chest, {chest * rise_between(kChest, kHead), turn_of(stance.gaze)}};
}

Joint Puppet::hips_in(const Stance& stance) const {
  Joint hips{hips_ + stance.moved * leg_scale(), turn_of(stance.hips)};
  const auto too_high_m = [&](const Foot& foot, const HingedLimb& leg) {
    const glm::vec3 up_the_leg = hips * (leg.root() - hips_) - planted(foot, leg).at;
    const float squared =
        leg.reach_m() * leg.reach_m() - up_the_leg.x * up_the_leg.x - up_the_leg.z * up_the_leg.z;
    // A foot that is far out of reach is left there, or the hips would drop to the ground.
    return up_the_leg.y - std::sqrt(std::max(squared, leg.reach_m() * leg.reach_m() / 4));
  };
  hips.at.y -= std::max(
      {0.0F, too_high_m(stance.left_foot, left_leg_), too_high_m(stance.right_foot, right_leg_)});
  hips.at = glm::mix(hips.at, kUp * kHipsM + stance.moved, stance.off_feet);
  return hips;
}

Joint Puppet::planted(const Foot& foot, const HingedLimb& leg) const {
  const glm::vec3 pivot = foot.turn.x > 0 ? kToe : kHeel;
  const glm::quat turn = turn_of(foot.turn);
  const glm::vec3 flat = leg.root() + leg.span() + foot.moved * leg_scale();
  return {flat + glm::angleAxis(foot.turn.y, kUp) * pivot - turn * pivot, turn};
}

void Puppet::pose_leg(FolkPose& pose, Bone thigh, const Stance& stance, const Joint& hips) const {
  const bool left = thigh == Bone::kLeftThigh;
  const HingedLimb& leg = left ? left_leg_ : right_leg_;
  const Foot& foot = left ? stance.left_foot : stance.right_foot;
  const glm::vec3 socket = leg.root() - hips_;
  Joint ankle = planted(foot, leg);
  ankle.at =
      glm::mix(ankle.at, hips * (socket + leg.span() + foot.moved * leg_scale()), stance.off_feet);
  const glm::quat carried = part_of(hips.turn, stance.off_feet);
  ankle.turn = carried * ankle.turn;
  ankle.at.y = std::max({ankle.at.y, kPawM, -(ankle.turn * kToe).y, -(ankle.turn * kHeel).y});

  const glm::quat to_hips = glm::conjugate(hips.turn);
  const glm::vec3 goal = hips.local(ankle.at) - socket;
  // The knee goes over the toes.
  const glm::vec3 hinge = to_hips * carried * heading_vector(foot.turn.y + kTurn / 4);
  const auto [upper, lower] = leg.reaching(goal, glm::cross(goal, hinge));
  pose[thigh] = upper;
  pose[down_from(thigh, 1)] = glm::conjugate(upper) * lower;
  pose[down_from(thigh, 2)] = glm::conjugate(lower) * to_hips * ankle.turn;
}

glm::vec3 Puppet::shoulder(const Trunk& trunk, const HingedLimb& arm) const {
  return trunk.chest * (arm.root() - hips_ - rise_between(Bone::kHips, Bone::kChest));
}

glm::vec3 Puppet::goal_of(const Hand& hand, const Trunk& trunk, const HingedLimb& arm) const {
  const glm::vec3 reach = hand.reach * glm::vec3(side_of(arm), 1, 1) * arm_scale_;
  return glm::mix(shoulder(trunk, arm) + trunk.chest.turn * reach, hand.pin, hand.pinned);
}

/// Moves a ball out of the trunk, the skull and the ground.
glm::vec3 Puppet::clear_of(const Trunk& trunk, glm::vec3 place, float radius_m) const {
  const glm::vec3 local = trunk.belly.local(place);
  const float slimness = eased(local.y, 0.05F, 0.34F);
  const glm::vec2 swell = glm::mix(glm::vec2(0.24F, 0.32F), glm::vec2(0.2F, 0.18F), slimness);
  const glm::vec2 radii = glm::mix(0.215F, 0.16F, slimness) * (1.0F + swell * build_.stoutness);
  const float out = glm::length(glm::vec2(local.x, local.z) / (radii + radius_m));
  const float push = 1 / std::clamp(out, 0.5F, 1.0F);
  place = trunk.belly * (local * glm::vec3(push, 1, push));

  const glm::vec3 skull = trunk.head * (kSkull * head_scale_);
  const float apart = glm::length(glm::conjugate(trunk.head.turn) * (place - skull) /
                                  (kSkullRadii * head_scale_ + radius_m));
  place = skull + (place - skull) / std::clamp(apart, 0.5F, 1.0F);
  place.y = std::max(place.y, radius_m);
  return place;
}

glm::vec3 Puppet::within_reach(const Trunk& trunk, const HingedLimb& arm,
                               const glm::vec3& place) const {
  const glm::vec3 from = shoulder(trunk, arm);
  return from + (place - from) / std::max(1.0F, glm::distance(place, from) / arm.reach_m());
}

/// Where the right hand goes so that both can be on the shaft. Short arms round a stout belly leave
/// little room, which is found by meeting each need in turn.
glm::vec3 Puppet::grip_for_both(const Stance& stance, const Trunk& trunk, glm::vec3 right,
                                const glm::vec3& along) const {
  constexpr int kRounds = 8;
  constexpr int kRoundsThatMindTheBody = 7;
  constexpr float kShaftM = 0.02F;
  const glm::vec3 to_left = along * stance.grip_m;
  const auto clear = [&](float ahead_m, float radius_m) {
    right = clear_of(trunk, right + along * ahead_m, radius_m) - along * ahead_m;
  };
  for (int round = 0; round < kRounds; ++round) {
    if (round < kRoundsThatMindTheBody) {
      clear(0, kPawM);
      clear(stance.grip_m, kPawM);
      clear(stance.grip_m / 2, kShaftM);
      clear(-stance.butt_m, kShaftM);
    }
    right = within_reach(trunk, left_arm_, right + to_left) - to_left;
    right = within_reach(trunk, right_arm_, right);
  }
  return right;
}

void Puppet::pose_arms(FolkPose& pose, const Stance& stance, const Trunk& trunk) const {
  const Angles facing(0, stance.hips.y + stance.spine.y, 0);
  const glm::quat shaft = turn_of(stance.right.aim + facing);
  const auto settled = [&](const glm::vec3& goal, const HingedLimb& arm) {
    return clear_of(trunk, within_reach(trunk, arm, clear_of(trunk, goal, kPawM)), kPawM);
  };
  const glm::vec3 rim = shaft * glm::angleAxis(-kUprightAim, kLeftwards) * kRim;
  glm::vec3 right = settled(glm::mix(goal_of(stance.right, trunk, right_arm_),
                                     trunk.head * (kLips * head_scale_) - rim, stance.at_mouth),
                            right_arm_);
  glm::vec3 left = settled(goal_of(stance.left, trunk, left_arm_), left_arm_);
  if (stance.both_hands > 0) {
    const glm::vec3 along = shaft * kForwards;
    right = glm::mix(right, grip_for_both(stance, trunk, right, along), stance.both_hands);
    left = glm::mix(left, right + along * stance.grip_m, stance.both_hands);
  }
  const glm::quat droop = glm::angleAxis(-kToolDroop, kLeftwards);
  pose_arm(pose, Bone::kRightArm, stance.right, {right, shaft * droop}, trunk);
  Hand helping = stance.left;
  helping.aimed = stance.both_hands;
  pose_arm(pose, Bone::kLeftArm, helping, {left, shaft * droop}, trunk);
}

void Puppet::pose_arm(FolkPose& pose, Bone upper_bone, const Hand& hand, const Joint& goal,
                      const Trunk& trunk) const {
  const HingedLimb& arm = upper_bone == Bone::kLeftArm ? left_arm_ : right_arm_;
  const float side = side_of(arm);
  const glm::quat to_chest = glm::conjugate(trunk.chest.turn);
  const glm::vec3 reach = to_chest * (goal.at - shoulder(trunk, arm));
  const auto [upper, lower] = arm.reaching(reach, pole_of_an_elbow(reach, side));
  const glm::quat loose = turn_of(hand.wrist * glm::vec3(1, side, side));
  const glm::quat aimed = glm::conjugate(lower) * to_chest * goal.turn;
  const glm::quat wrist = loose * part_of(glm::conjugate(loose) * aimed, hand.aimed);
  // The forearm takes half of the twist, so that the wrist is not wrung thin.
  const glm::vec3 axis = arm.lower_axis();
  const float sine = 2 * wrist.w * glm::dot(glm::vec3(wrist.x, wrist.y, wrist.z), axis);
  const glm::quat twist = glm::angleAxis(0.7F * sine, axis);
  pose[upper_bone] = upper;
  pose[down_from(upper_bone, 1)] = glm::conjugate(upper) * lower * twist;
  pose[down_from(upper_bone, 2)] = glm::conjugate(twist) * wrist;
}

}  // namespace inglewold::mime
