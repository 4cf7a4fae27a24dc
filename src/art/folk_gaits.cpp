#include "art/folk_acts.hpp"

namespace inglewold {

float stride_m(float speed_m_per_s, const Build& build) {
  constexpr float kAtOneMetreASecond = 0.66F;
  constexpr float kSlowest = 0.2F;
  const float leg_m = joint_of(Bone::kHips, build).y - joint_of(Bone::kLeftFoot).y;
  return kAtOneMetreASecond * std::pow(std::max(speed_m_per_s, kSlowest), 0.55F) *
         std::sqrt(leg_m / mime::kLegM);
}

namespace mime {
namespace {

/// What sets one way of going apart from another.
struct Manner {
  float lean = 0;
  float crouch_m = 0;
  float bounce_m = 0;
  float lift_m = 0;  ///< Of a foot as it swings.
  float waddle = 0;
  float arm_swing = 0;
  float arm_m = 0.31F;  ///< From shoulder to hand, so less with the elbows bent.
};

/// Lengths are for legs as they are made. The left heel lands at each whole stride.
struct Pace {
  Pace(const Cue& cue, const Puppet& puppet)
      : length_m(stride_m(cue.speed_m_per_s, puppet.build()) / puppet.leg_scale()),
        // Short legs cannot stay down for long, so a fast walk becomes a trot.
        sweep_m(std::min(0.6F * length_m, 1.3F * kLegM)),
        down(sweep_m / length_m),
        vigour(glm::mix(0.35F, 1.0F, eased(cue.speed_m_per_s, 0, 2.2F))) {}

  float length_m;
  float sweep_m;  ///< How far the body moves over a planted foot.
  float down;     ///< The share of a stride for which a foot is planted.
  float vigour;
};

Foot stepping_foot(const Pace& pace, const Manner& manner, float strides, float side) {
  const float phase = glm::fract(strides);
  const float lands_m = 0.42F * pace.sweep_m;
  const float heel_first = -0.35F * pace.vigour;
  const float toe_last = 0.75F * pace.vigour;
  const float toes_out = 0.08F * side;
  if (phase < pace.down) {
    const float share = phase / pace.down;
    const float tip =
        heel_first * (1 - eased(share, 0, 0.3F)) + toe_last * gathering(share, 0.5F, 1);
    return {{0, 0, lands_m - pace.sweep_m * share}, {tip, toes_out, 0}};
  }
  const float share = (phase - pace.down) / (1 - pace.down);
  // It leaves and meets the ground still moving backwards, so that it does not scuff.
  const float carried_m =
      std::min(pace.length_m - pace.sweep_m, 0.6F) * share * (1 - share) * (1 - 2 * share);
  const float ahead_m = lands_m - pace.sweep_m * (1 - eased(share, 0, 1)) - carried_m;
  const float arc = std::sin(kPi * share);
  const float tip = glm::mix(toe_last, heel_first, eased(share, 0.2F, 0.9F));
  return {{0, manner.lift_m * pace.vigour * arc * (1.25F - 0.5F * share), ahead_m},
          {tip, toes_out, 0}};
}

Hand swinging_hand(const Manner& manner, float swing) {
  const float bent = 1 - manner.arm_m / kLegM;
  const float angle = 0.1F + bent + manner.arm_swing * swing;
  const float length_m = manner.arm_m - 0.025F * swing;
  return {.reach = {0.13F - 0.03F * swing, -length_m * std::cos(angle), length_m * std::sin(angle)},
          .wrist = {-0.25F * swing, 0, 0}};
}

Stance striding(const Cue& cue, const Puppet& puppet, const Manner& manner) {
  const Pace pace(cue, puppet);
  // A walker is lowest as the heel lands, and a runner over the planted foot.
  const float lowest = glm::mix(0.04F, pace.down / 2, eased(-pace.down, -0.48F, -0.3F));
  const float rise = wave(2 * (cue.strides - lowest) - 0.25F) * pace.vigour;
  const float over_left = wave(cue.strides - pace.down / 2 + 0.25F);
  const float left_ahead = wave(cue.strides + 0.3F) * pace.vigour;
  const float swing = wave(cue.strides + 0.24F) * pace.vigour;
  const float lean = manner.lean * (0.4F + 0.3F * std::min(cue.speed_m_per_s, 4.0F));
  Stance stance{
      .moved = {0.2F * manner.waddle * over_left,
                manner.bounce_m * rise - 0.006F - manner.crouch_m * pace.vigour, 0},
      .hips = {0.6F * lean, -0.17F * left_ahead, 0.6F * manner.waddle * over_left},
      .spine = {0.4F * lean - 0.025F * rise, 0.17F * left_ahead + 0.22F * manner.arm_swing * swing,
                -1.3F * manner.waddle * over_left},
      .gaze = {0.2F * lean + 0.025F * wave(2 * (cue.strides - lowest)) * pace.vigour,
               0.16F * shifting(cue.seconds, 2.9F, 0.5F), -0.3F * manner.waddle * over_left},
      .left = swinging_hand(manner, -swing),
      .right = swinging_hand(manner, swing),
      .left_foot = stepping_foot(pace, manner, cue.strides, 1),
      .right_foot = stepping_foot(pace, manner, cue.strides + 0.5F, -1),
      .ears = {lean, 0},
      .tail = {-lean, 0.15F * over_left}};
  if (cue.holds_something) {
    stance.right = kHolding;
    stance.right.reach += glm::vec3(0, 0.25F * lean - 0.012F * rise, 0.035F * swing);
    stance.right.aim += Angles(0.04F * rise, -0.5F * (stance.hips.y + stance.spine.y), 0);
  }
  return stance;
}

Stance going(const Cue& cue, const Puppet& puppet, const Manner& manner) {
  Cue standing = cue;
  standing.seat_m = 0;
  Stance stance = striding(cue, puppet, manner);
  blend(stance, at_rest(standing), 1 - eased(cue.speed_m_per_s, 0, 0.25F));
  return stance;
}

}  // namespace

Stance walking(const Cue& cue, const Puppet& puppet) {
  return going(cue, puppet,
               {.lean = 0.11F,
                .crouch_m = 0.02F,
                .bounce_m = 0.018F,
                .lift_m = 0.065F,
                .waddle = 0.05F,
                .arm_swing = 0.85F});
}

Stance running(const Cue& cue, const Puppet& puppet) {
  Stance stance = going(cue, puppet,
                        {.lean = 0.24F,
                         .crouch_m = 0.02F,
                         .bounce_m = 0.032F,
                         .lift_m = 0.125F,
                         .waddle = 0.035F,
                         .arm_swing = 1.05F,
                         .arm_m = 0.24F});
  stance.ears.x += 0.3F;
  stance.jaw = 0.35F + 0.15F * wave(cue.strides);
  return stance;
}

Stance strolling(const Cue& cue, const Puppet& puppet) {
  Stance stance = going(cue, puppet,
                        {.lean = -0.02F,
                         .crouch_m = 0.016F,
                         .bounce_m = 0.014F,
                         .lift_m = 0.045F,
                         .waddle = 0.07F,
                         .arm_swing = 0.1F});
  constexpr Hand kBehindTheBack{.reach = {-0.07F, -0.25F, -0.24F}, .wrist = {0, -0.9F, -0.4F}};
  stance.left = kBehindTheBack;
  if (!cue.holds_something) {
    stance.right = kBehindTheBack;
  }
  const float aside = 0.55F * shifting(cue.seconds, 3.7F, 1);
  stance.spine += Angles(-0.06F, 0.25F * aside, 0);
  stance.gaze += Angles(-0.1F + 0.08F * shifting(cue.seconds, 5.3F, 1), aside, 0);
  stance.tail.x -= 0.2F;
  return stance;
}

Stance carrying(const Cue& cue, const Puppet& puppet) {
  Stance stance = going(cue, puppet,
                        {.lean = 0.06F,
                         .crouch_m = 0.03F,
                         .bounce_m = 0.013F,
                         .lift_m = 0.05F,
                         .waddle = 0.075F,
                         .arm_swing = 0});
  // The hips go into the load and the back stays straight, so that it keeps its place on the belly.
  stance.moved.y -= 0.012F;
  stance.hips.x += 0.12F + 0.06F * cue.stoop;
  stance.spine.x = -0.08F;
  stance.gaze.x -= 0.14F;
  stance.gaze.y += 0.5F * cue.looks_aside;
  stance.left = stance.right = {.reach = {0.02F, -0.26F, 0.27F + 0.04F * puppet.build().stoutness},
                                .wrist = {0, 1.1F, -0.4F}};
  stance.moved += glm::vec3(0, -0.1F, -0.03F) * cue.lowered;
  stance.hips.x += 0.1F * cue.lowered;
  stance.spine.x += 0.55F * cue.lowered;
  stance.gaze.x += 0.5F * cue.lowered;
  stance.tail.x -= 0.3F * cue.lowered;
  return stance;
}

}  // namespace mime
}  // namespace inglewold
