#include "art/folk_acts.hpp"
#include "art/rhythms.hpp"

namespace inglewold::mime {
namespace {

Stance left_side_first(Stance stance) {
  stance.left_foot = {{0, 0, 0.15F}, {0, -0.15F, 0}};
  stance.right_foot = {{0, 0, -0.13F}, {0, -0.9F, 0}};
  return stance;
}

/// A foot on its way from one place to another.
Foot in_a_step(const Foot& from, const glm::vec3& to, float share) {
  return {glm::mix(from.moved, to, share) + kUp * (0.24F * share * (1 - share)), from.turn};
}

}  // namespace

Stance fishing(float seconds, const Build& build) {
  // At this slope of the rod, its line hangs plumb.
  constexpr Stance kWaiting{.moved = {0, -0.02F, 0},
                            .hips = {0, -0.5F, 0},
                            .spine = {0.04F, -0.55F, 0},
                            .gaze = {0.16F, 0, 0},
                            .right = {.reach = {0.02F, -0.15F, 0.2F}, .aim = {-0.5F, 1.15F, 0}}};
  constexpr Stance kIntent{.moved = {0, -0.05F, 0.03F},
                           .hips = {0.06F, -0.55F, -0.05F},
                           .spine = {0.1F, -0.5F, -0.08F},
                           .gaze = {0.2F, 0.05F, 0},
                           .right = {.reach = {0.02F, -0.12F, 0.22F}, .aim = {-0.46F, 1.15F, 0}},
                           .ears = {-0.25F, -0.1F},
                           .tail = {0.3F, 0}};
  constexpr Stance kStriking{.moved = {0, -0.03F, -0.06F},
                             .hips = {-0.08F, -0.6F, 0.06F},
                             .spine = {-0.1F, -0.65F, 0.14F},
                             .gaze = {-0.15F, 0.05F, -0.1F},
                             .right = {.reach = {0.03F, -0.1F, 0.22F}, .aim = {-0.85F, 1, 0}},
                             .jaw = 0.5F};
  const float bite_s = since_occasion(seconds, 10, 3.6F);
  Stance stance = kWaiting;
  blend(stance, kIntent, eased(bite_s, 0.3F, 0.7F));
  blend(stance, kStriking, eased(bite_s, 1.4F, 1.65F));
  blend(stance, kWaiting, eased(bite_s, 2.3F, 3.6F));
  stance.right.aim.x += 0.012F * wave(0.35F * seconds) + 0.04F * ringing(bite_s, 1, 4) +
                        0.07F * ringing(bite_s - 1.6F, 1, 4);
  stance.spine.x += 0.015F * wave(0.27F * seconds);
  stance.gaze.y += 0.12F * shifting(seconds, 3.1F, 0.6F);
  stance.tail.y += 0.25F * wave(0.2F * seconds);
  grip_a_long_shaft(stance, build);
  stance.left_foot = {{0.02F, 0, 0.08F}, {0, -0.05F, 0}};
  stance.right_foot = {{-0.02F, 0, -0.07F}, {0, -0.7F, 0}};
  return stance;
}

/// The bow is in the right hand, and is canted so that its string clears the muzzle.
Stance shooting(float seconds, const Build& build) {
  constexpr Stance kNocking{
      .moved = {0, -0.025F, 0},
      .hips = {0.03F, 0.5F, 0},
      .spine = {0.02F, 0.15F, 0},
      .gaze = {0.12F, 0.5F, 0},
      .left = {.reach = {-0.25F, -0.08F, 0.24F}},
      .right = {.reach = {0.19F, -0.1F, 0.31F}, .aim = {-0.85F, -1.2F, 0.35F}}};
  constexpr Stance kDrawn{.moved = {0, -0.04F, -0.02F},
                          .hips = {0, 0.7F, 0},
                          .spine = {-0.06F, 0.45F, -0.08F},
                          .gaze = {0, 0.2F, 0},
                          .left = {.reach = {-0.06F, 0.06F, 0.2F}, .wrist = {0, 0, -0.5F}},
                          .right = {.reach = {0.36F, 0, 0.08F}, .aim = {kUprightAim, -1.4F, 0.5F}},
                          .eyes_shut = 0.4F,
                          .ears = {0.25F, 0}};
  constexpr Hand kLoosed{.reach = {0.2F, 0.08F, 0.12F}, .wrist = {0, 0.4F, 0.7F}};
  constexpr float kLoosesS = rhythm::kShooting.lands_s;
  const float time = Spell(seconds, rhythm::kShooting.period_s).since_s;
  Stance stance = kNocking;
  blend(stance, kDrawn, eased(time, 0.25F, 1.05F));
  const float loosed = slackening(time, kLoosesS, kLoosesS + 0.14F);
  blend(stance.left, kLoosed, loosed);
  stance.eyes_shut *= 1 - loosed;
  stance.ears.x -= 0.4F * loosed;
  blend(stance, kNocking, eased(time, 2.1F, 2.7F));
  const float recoil = ringing(time - kLoosesS, 0.45F, 2);
  stance.right.aim.x += 0.16F * recoil;
  stance.spine.z -= 0.06F * recoil;
  // A short arm cannot hold the string off a stout belly or a big head, so the bow is turned aside.
  stance.right.aim.y += 0.31F * std::max(0.0F, build.stoutness - build.arms);
  const float crowded = std::max(0.0F, 0.5F * build.head - build.arms);
  stance.right.aim.z += 0.25F * crowded;
  stance.gaze.y += 0.12F * crowded;
  stance.right.aimed = 1;
  stance.left_foot = {{0, 0, -0.11F}, {0, 1, 0}};
  stance.right_foot = {{0, 0, 0.13F}, {0, 0.3F, 0}};
  return stance;
}

Stance watching(float seconds) {
  Stance stance = at_rest({.seconds = seconds});
  const float scan = 0.85F * shifting(seconds, 2.8F, 0.9F);
  const float peering = occasionally(seconds, 11, 2.4F, 0.5F);
  stance.spine += Angles(0.16F * peering - 0.08F, 0.25F * scan, 0);
  stance.gaze = {-0.08F, scan, 0};
  stance.moved += glm::vec3(0, 0.04F, 0.04F) * peering;
  stance.left_foot.turn.x = stance.right_foot.turn.x = 0.4F * peering;
  stance.ears = {-0.12F - 0.15F * peering, -0.08F};
  stance.left = kOnTheHip;
  stance.right = {.reach = {0.23F, -0.2F, 0.17F}, .aim = {-1.45F, -0.9F, 0.7F}, .aimed = 1};
  return stance;
}

Stance thrusting(float seconds) {
  constexpr Stance kOnGuard{.moved = {0, -0.06F, 0},
                            .hips = {0.05F, -0.6F, 0},
                            .spine = {0.08F, -0.55F, 0},
                            .gaze = {0.1F, -0.1F, 0},
                            .right = {.reach = {0.02F, -0.12F, 0.2F}, .aim = {-0.12F, 1.25F, 0}}};
  constexpr Stance kCoiled{.moved = {0, -0.07F, -0.1F},
                           .hips = {0, -0.7F, 0.08F},
                           .spine = {0.04F, -0.7F, 0.12F},
                           .gaze = {0.14F, -0.2F, 0},
                           .right = {.reach = {0.1F, -0.1F, 0.2F}, .aim = {-0.06F, 1.48F, 0}}};
  constexpr Stance kLunging{.moved = {0, -0.1F, 0.14F},
                            .hips = {0.1F, -0.55F, -0.16F},
                            .spine = {0.1F, -0.6F, -0.22F},
                            .gaze = {0.1F, -0.1F, 0},
                            .right = {.reach = {-0.14F, -0.1F, 0.28F}, .aim = {0.1F, 1.3F, 0}},
                            .jaw = 0.8F};
  const float time = Spell(seconds, rhythm::kThrusting.period_s).since_s;
  Stance stance = kOnGuard;
  blend(stance, kCoiled, eased(time, 0.1F, 0.46F));
  blend(stance, kLunging, eased(time, rhythm::kThrusting.lands_s, 0.63F));
  blend(stance, kOnGuard, eased(time, 0.74F, 1.15F));
  stance = left_side_first(stance);
  stance.left_foot = in_a_step(stance.left_foot, {0, 0, 0.27F},
                               eased(time, 0.44F, 0.6F) - eased(time, 0.85F, 1.1F));
  stance.right.aimed = stance.both_hands = 1;
  stance.grip_m = 0.25F;
  stance.ears = {0.5F, 0.15F};
  stance.eyes_shut = 0.25F;
  return stance;
}

/// A jab with the left, and a swing with the right.
Stance boxing(float seconds) {
  constexpr Hand kFist{.reach = {0.03F, -0.02F, 0.22F}};
  constexpr Hand kPunch{.reach = {0.06F, 0.05F, 0.37F}, .wrist = {0, -0.8F, 0}};
  constexpr Stance kOnGuard{.moved = {0, -0.05F, 0},
                            .hips = {0.06F, -0.3F, 0},
                            .spine = {0.1F, 0, 0},
                            .gaze = {0.06F, 0, 0},
                            .left = kFist,
                            .right = kFist};
  constexpr Stance kJabbing{.moved = {0, -0.06F, 0.06F},
                            .hips = {0.1F, -0.4F, 0},
                            .spine = {0.1F, -0.4F, -0.1F},
                            .left = {.reach = {0.22F, 0.05F, 0.3F}, .wrist = {0, -0.8F, 0}},
                            .right = kFist};
  constexpr Stance kCoiled{.moved = {0, -0.08F, -0.06F},
                           .hips = {0, -0.55F, 0},
                           .spine = {0, -0.45F, 0.08F},
                           .gaze = {0.1F, -0.15F, 0},
                           .left = kFist,
                           .right = {.reach = {0.18F, -0.02F, 0.06F}}};
  constexpr Stance kSwinging{.moved = {0, -0.07F, 0.11F},
                             .hips = {0.16F, 0.15F, 0},
                             .spine = {0.1F, 0.45F, 0},
                             .gaze = {0, 0.15F, 0},
                             .left = {.reach = {0.12F, -0.14F, 0.1F}},
                             .right = kPunch,
                             .jaw = 0.7F};
  const float time = Spell(seconds, 1.5F).since_s;
  Stance stance = kOnGuard;
  blend(stance, kJabbing, eased(time, 0.15F, 0.27F));
  blend(stance, kCoiled, eased(time, 0.33F, 0.7F));
  blend(stance, kSwinging, eased(time, 0.73F, 0.89F));
  blend(stance, kOnGuard, eased(time, 1, 1.4F));
  stance.moved.y += 0.01F * wave(2 * seconds);
  stance.ears = {0.5F, 0.15F};
  stance.eyes_shut = 0.25F;
  return left_side_first(stance);
}

Stance cowering(float seconds) {
  constexpr Hand kOverTheFace{.reach = {0.08F, 0.26F, 0.24F}, .wrist = {0, 0, -0.5F}};
  const float tremble = wave(7 * seconds);
  const float peek = occasionally(seconds, 3.4F, 1.3F, 0.25F);
  Stance stance{
      .moved = {0.004F * tremble, -0.15F + 0.025F * peek, -0.07F},
      .hips = {0.3F, 0, 0},
      .spine = {0.4F - 0.18F * peek, 0.025F * tremble, 0},
      .gaze = {0.7F - 0.6F * peek, 0.5F * peek * shifting(seconds, 0.9F, 0.25F), 0.015F * tremble},
      .left = kOverTheFace,
      .right = kOverTheFace,
      .left_foot = {{0.03F, 0, 0}, {0, -0.1F, 0}},
      .right_foot = {{-0.03F, 0, 0}, {0, 0.1F, 0}},
      .eyes_shut = 1 - peek,
      .ears = {0.8F - 0.3F * peek, 0.55F},
      .tail = {-0.6F, 0.7F}};
  stance.left.reach.y = stance.right.reach.y = kOverTheFace.reach.y - 0.16F * peek;
  return stance;
}

/// They reel, stagger back a step, sag, and fall on their back.
Stance dying(float seconds) {
  constexpr Hand kFlung{.reach = {0.26F, 0, 0.18F}, .wrist = {0, 0.5F, 0.4F}};
  constexpr Stance kReeling{.moved = {0, -0.02F, -0.05F},
                            .hips = {-0.1F, 0.1F, 0},
                            .spine = {-0.3F, 0.15F, 0},
                            .gaze = {-0.5F, 0.1F, 0},
                            .left = kFlung,
                            .right = kFlung,
                            .jaw = 0.9F,
                            .eyes_shut = 1};
  constexpr Stance kSagging{.moved = {0.02F, -0.11F, -0.13F},
                            .hips = {0.15F, -0.15F, 0},
                            .spine = {0.3F, -0.1F, 0.15F},
                            .gaze = {0.45F, -0.2F, 0.25F},
                            .left = {.reach = {-0.1F, -0.1F, 0.22F}},
                            .jaw = 0.3F,
                            .eyes_shut = 0.6F,
                            .ears = {0, 0.6F},
                            .tail = {-0.3F, 0.5F}};
  constexpr Stance kLying{.moved = {0, 0.18F - kHipsM, -0.2F},
                          .hips = {-1.52F, 0, 0},
                          .spine = {0.04F, 0, 0.1F},
                          .gaze = {-1.45F, 0.25F, 0},
                          .left = {.reach = {0.3F, 0.08F, -0.13F}, .wrist = {0, 0.8F, 0}},
                          .right = {.reach = {0.28F, -0.15F, -0.14F}, .wrist = {0, 0.6F, 0}},
                          .left_foot = {{0.07F, 0.04F, -0.1F}, {0.3F, 0.6F, 0}},
                          .right_foot = {{-0.05F, 0.1F, -0.1F}, {0.4F, -0.5F, 0}},
                          .off_feet = 1,
                          .jaw = 0.25F,
                          .eyes_shut = 1,
                          .ears = {0.25F, 0.4F},
                          .tail = {-0.5F, 1.65F}};
  constexpr float kLandsS = 1.4F;
  Stance stance;
  blend(stance, kReeling, slackening(seconds, 0, 0.25F));
  blend(stance, kSagging, eased(seconds, 0.3F, 0.9F));
  stance.right_foot = in_a_step(stance.right_foot, {-0.04F, 0, -0.2F}, eased(seconds, 0.2F, 0.5F));
  stance.left_foot = in_a_step(stance.left_foot, {0.04F, 0, -0.08F}, eased(seconds, 0.52F, 0.8F));
  blend(stance, kLying, gathering(seconds, 0.85F, kLandsS));
  // The arms trail in the fall, and the legs kick up as the back lands.
  const float trailing = 0.2F * during(seconds, 1, kLandsS + 0.25F, 0.3F);
  const float bounce = std::abs(ringing(seconds - kLandsS, 0.48F, 1));
  stance.left.reach.z += trailing;
  stance.right.reach.z += trailing;
  stance.moved.y += 0.05F * bounce;
  stance.left_foot.moved.z += 0.3F * bounce;
  stance.right_foot.moved.z += 0.2F * bounce;
  stance.gaze.x += 0.2F * bounce;
  return stance;
}

}  // namespace inglewold::mime
