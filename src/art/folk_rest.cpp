#include "art/folk_acts.hpp"

namespace inglewold::mime {
namespace {

/// From a seat up to the joints of the hips.
constexpr float kHaunchM = 0.11F;

float breath_at(float seconds) {
  return wave(0.27F * seconds);
}

Stance standing(float seconds) {
  const float weight = shifting(seconds, 4.3F, 1.3F);
  return {.moved = {0.035F * weight, -0.008F, 0},
          .hips = {0, 0.08F * weight, 0.07F * weight},
          .spine = {0, -0.05F * weight, -0.13F * weight},
          .gaze = {0, 0, 0.03F * weight}};
}

/// Their legs do not reach the ground from a log, so they swing them now and then.
Stance seated(float seconds, float seat_m) {
  const float swing = occasionally(seconds, 12.7F, 5, 1) * wave(0.75F * seconds);
  const float sprawl = shifting(seconds, 9.1F, 1.5F);
  const auto dangling = [&](float side) {
    const float angle = 1.0F + (0.17F * swing + 0.08F * sprawl) * side;
    constexpr float kSpanM = 0.333F;
    return Foot{{0.03F * side, kLegM - kSpanM * std::cos(angle), kSpanM * std::sin(angle)},
                {0.35F - angle, 0.2F * side, 0}};
  };
  constexpr Hand kOnTheKnee{.reach = {0, -0.27F, 0.21F}, .wrist = {0, -1, 0.3F}};
  return {.moved = {0, seat_m + kHaunchM - kHipsM, 0.05F},
          .hips = {0.05F, 0, 0},
          .spine = {0.02F + 0.06F * sprawl, 0, 0.05F * shifting(seconds, 6.7F, 1.5F)},
          .left = kOnTheKnee,
          .right = kOnTheKnee,
          .left_foot = dangling(1),
          .right_foot = dangling(-1),
          .off_feet = 1};
}

}  // namespace

Stance at_rest(const Cue& cue) {
  Stance stance = cue.seat_m > 0 ? seated(cue.seconds, cue.seat_m) : standing(cue.seconds);
  const float breath = breath_at(cue.seconds);
  stance.spine.x -= 0.025F * breath;
  stance.gaze.x -= 0.015F * breath_at(cue.seconds - 0.4F);
  stance.left.reach.x += 0.006F * breath;
  stance.right.reach.x += 0.006F * breath;
  stance.tail = {0.05F * breath - 0.1F, 0.22F * wave(0.23F * cue.seconds)};
  if (cue.holds_something) {
    stance.right = kHolding;
  }
  return stance;
}

void add_bearing(Stance& stance, const Cue& cue) {
  stance.hips.y += 0.12F * cue.looks_aside;
  stance.spine +=
      Angles(glm::mix(0.4F, 0.24F, stance.off_feet) * cue.stoop, 0.33F * cue.looks_aside, 0);
  // On a seat the hips take half of a lean, or the belly would come down through the knees.
  const float lean = std::max(stance.spine.x, 0.0F) / 2 * stance.off_feet;
  stance.hips.x += lean;
  stance.spine.x -= lean;
  // For a sip the head comes back into line with the chest.
  const float followed = glm::mix(1.0F, 0.45F, stance.at_mouth);
  stance.gaze += Angles((0.1F + 0.2F * stance.at_mouth) * cue.stoop, followed * cue.looks_aside, 0);
  stance.gaze.x -= cue.looks_up * (1 - stance.at_mouth);
  stance.moved -= glm::vec3(0, 0.02F, 0.03F) * (cue.stoop * (1 - stance.off_feet));
  stance.ears.y += 0.2F * cue.stoop;
  // What is in the hand stays as high, and as far from the face.
  stance.right.reach += glm::vec3(0, 0.07F, 0.04F) * (cue.stoop * stance.right.aimed);
}

Stance idling(const Cue& cue) {
  Stance stance = at_rest(cue);
  // The head goes first, and the chest comes after it.
  constexpr float kGlanceS = 2.6F;
  stance.gaze += Angles(0.09F * shifting(cue.seconds, 3.9F, 0.5F),
                        0.55F * shifting(cue.seconds, kGlanceS, 0.35F), 0);
  stance.spine.y += 0.16F * shifting(cue.seconds, kGlanceS, 0.9F);
  const float akimbo = occasionally(cue.seconds, 19, 6, 0.6F);
  blend(stance.left, kOnTheHip, akimbo);
  if (!cue.holds_something) {
    blend(stance.right, kOnTheHip, akimbo);
  }
  const float yawn = occasionally(cue.seconds, 47, 2.2F, 0.8F);
  blend(stance.left, {.reach = {0.25F, 0.22F, 0.06F}}, yawn);
  stance.spine.x -= 0.15F * yawn;
  stance.gaze.x -= 0.35F * yawn;
  stance.ears.x += 0.4F * yawn;
  stance.jaw = stance.eyes_shut = yawn;
  return stance;
}

Stance eating(const Cue& cue) {
  Stance stance = at_rest(cue);
  const float time = Spell(cue.seconds, 2.5F).since_s;
  const float bite = during(time, 0, 1.15F, 0.42F);
  const float chew = during(time, 0.8F, 2.5F, 0.2F) * (1 + wave(3.2F * time)) / 2;
  stance.left = {.reach = {-0.04F, -0.16F, 0.25F}, .wrist = {0, 1.3F, 0}};
  stance.right = {.reach = {-0.04F, -0.12F, 0.25F}, .aim = {-1.3F, 0.4F, 0}, .aimed = 1};
  stance.at_mouth = bite;
  stance.spine.x += 0.08F * bite;
  stance.gaze += Angles(0.08F + 0.22F * bite + 0.03F * chew, -0.25F * bite, 0);
  stance.jaw = 0.9F * (eased(time, 0.15F, 0.42F) - eased(time, 0.52F, 0.62F)) + 0.4F * chew;
  stance.eyes_shut = 0.6F * during(time, 0.9F, 1.9F, 0.3F);
  stance.ears.y += 0.08F * chew;
  return stance;
}

void add_sip(Stance& stance, float since_s) {
  const float raised = during(since_s, 0, 2, 0.55F);
  const float tipped = during(since_s, 0.45F, 1.7F, 0.45F);
  stance.at_mouth = raised;
  stance.right.aim += Angles(-0.35F * raised - 0.4F * tipped, -0.15F * raised, 0);
  // The arm is too short to bring a mug round to the front of a muzzle, so the head goes to meet
  // it.
  const float facing = stance.hips.y + stance.spine.y;
  blend(stance.gaze, Angles(0.2F - 0.36F * tipped, facing - 0.45F, 0), raised);
  stance.spine.x -= 0.18F * tipped;
  stance.gaze.x += 0.02F * tipped * wave(3 * since_s);
  stance.eyes_shut = std::max(stance.eyes_shut, tipped);
  stance.ears.x += 0.25F * tipped;
  stance.jaw += 0.2F * raised + 0.45F * during(since_s, 1.85F, kSipS, 0.2F);
}

Stance drinking(const Cue& cue) {
  Stance stance = at_rest(cue);
  stance.right = kHolding;
  if (cue.seat_m <= 0) {
    stance.left = kOnTheHip;
  }
  add_sip(stance, Spell(cue.seconds, 3.2F).since_s);
  return stance;
}

/// They wriggle into a garment, tug its hem down, and look themselves over.
Stance dressing(float seconds) {
  constexpr Hand kUpASleeve{.reach = {0.2F, 0.28F, 0.08F}};
  constexpr Hand kAtTheHem{.reach = {0.04F, -0.3F, 0.16F}, .wrist = {0, -0.5F, -0.4F}};
  const float time = Spell(seconds, 3).since_s;
  const float wriggle = wave(2 * time);
  const float tug = wave(2.5F * time);
  Stance stance{.moved = {0, -0.025F + 0.012F * tug, 0},
                .spine = {0.14F, 0.35F * wave(time / 1.5F), 0},
                .gaze = {0.45F, 0.55F * wave(time / 1.5F), 0},
                .left = kAtTheHem,
                .right = kAtTheHem};
  stance.left.reach.y = stance.right.reach.y = -0.26F + 0.04F * tug;
  Stance reaching{.moved = {0.02F * wriggle, -0.008F, 0},
                  .hips = {0, 0, 0.08F * wriggle},
                  .spine = {-0.1F, 0, -0.24F * wriggle},
                  .gaze = {-0.1F, 0, -0.1F * wriggle},
                  .left = kUpASleeve,
                  .right = kUpASleeve,
                  .eyes_shut = 1,
                  .ears = {0.5F, 0.2F}};
  reaching.left.reach.y -= 0.06F * wriggle;
  reaching.right.reach.y += 0.06F * wriggle;
  // The hands go up by way of the front, and not through the shoulders.
  const float up = during(time, 0, 1.7F, 0.45F);
  blend(stance, reaching, up);
  stance.left.reach.z = stance.right.reach.z += 0.55F * up * (1 - up);
  return stance;
}

/// On the left side, so that a turn to the right is a curl forwards.
Stance sleeping(float seconds) {
  const float breath = wave(0.2F * seconds);
  return {.moved = {-0.24F, 0.18F - kHipsM + 0.004F * breath, 0.13F},
          .hips = {0, 0.1F, -kTurn / 4},
          .spine = {0.4F - 0.025F * breath, 0, 0.04F},
          .gaze = {-0.2F, -0.35F, -1.35F + 0.015F * breath},
          .left = {.reach = {-0.05F, 0.1F, 0.28F}},
          .right = {.reach = {-0.2F, 0.04F, 0.25F}, .wrist = {0, -0.5F, 0}},
          .left_foot = {{0, 0.15F, 0.13F}, {0.3F, 0, 0}},
          .right_foot = {{0.08F, 0.19F, 0.18F}, {0.3F, 0, 0}},
          .off_feet = 1,
          .jaw = 0.1F + 0.08F * breath,
          .eyes_shut = 1,
          .ears = {0.55F, -0.1F},
          .tail = {-2.1F, 0},
          .tail_curl = 2.6F};
}

Stance lounging(float seconds) {
  constexpr Hand kOnTheBelly{.reach = {-0.09F, -0.22F, 0.22F}, .wrist = {0, 0, -0.5F}};
  const float breath = breath_at(0.8F * seconds);
  const float doze = occasionally(seconds, 16, 8, 2);
  const float waggle = 0.15F * (1 - doze) * wave(0.6F * seconds);
  return {.moved = {0, 0.14F - kHipsM, 0.06F},
          .hips = {-0.42F, 0, 0},
          .spine = {0.16F - 0.03F * breath, 0, 0.05F * doze},
          .gaze = {-0.25F + 0.45F * doze - 0.02F * breath,
                   0.4F * (1 - doze) * shifting(seconds, 4.1F, 0.9F), 0.2F * doze},
          .left = kOnTheBelly,
          .right = kOnTheBelly,
          .left_foot = {{0.05F, 0.16F, 0.28F}, {-0.7F, 0.3F, waggle}},
          .right_foot = {{-0.03F, 0.19F, 0.17F}, {0.42F, -0.25F, 0}},
          .off_feet = 1,
          .eyes_shut = 0.3F + 0.7F * doze,
          .ears = {0.1F, 0.15F + 0.3F * doze},
          .tail = {0.1F, 1.35F + 0.06F * breath}};
}

}  // namespace inglewold::mime
