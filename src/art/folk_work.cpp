#include "art/folk_acts.hpp"
#include "art/rhythms.hpp"

namespace inglewold::mime {
namespace {

constexpr Foot kLeftAhead{{0.01F, 0, 0.11F}, {0, -0.1F, 0}};
constexpr Foot kRightBehind{{-0.05F, 0, -0.1F}, {0, -0.6F, 0}};
constexpr Foot kLeftApart{{0.035F, 0, 0.02F}, {0, 0.16F, 0}};
constexpr Foot kRightApart{{-0.035F, 0, -0.02F}, {0, -0.16F, 0}};

Stance braced(Stance stance) {
  stance.left_foot = kLeftAhead;
  stance.right_foot = kRightBehind;
  return stance;
}

Stance astride(Stance stance) {
  stance.left_foot = kLeftApart;
  stance.right_foot = kRightApart;
  return stance;
}

/// The jolt of a blow that landed `since_s` ago.
void add_jolt(Stance& stance, float since_s, float force) {
  const float jolt = force * ringing(since_s, 0.3F, 2);
  stance.moved.y -= 0.012F * jolt;
  stance.gaze.x += 0.08F * jolt;
  stance.eyes_shut = force * during(since_s, -0.05F, 0.16F, 0.06F);
}

}  // namespace

void grip_a_long_shaft(Stance& stance, const Build& build) {
  stance.right.aimed = stance.both_hands = 1;
  stance.grip_m = 0.24F;
  stance.butt_m = 0.15F;
  // Those with short arms for their girth stand more side on.
  const float cramped = 0.16F * std::max(0.0F, build.stoutness - build.arms);
  stance.spine.y -= cramped;
  stance.right.aim.y += cramped;
}

/// The arms are too short to go over the head, so the whole body winds up and swings on a slant.
Stance chopping(float seconds) {
  constexpr Stance kBitten{
      .moved = {0.03F, -0.06F, 0.02F},
      .hips = {0.12F, 0.2F, 0},
      .spine = {0.16F, -0.1F, 0.05F},
      .gaze = {0.2F, 0, 0.05F},
      .right = {.reach = {-0.09F, -0.07F, 0.32F}, .aim = {0.1F, -0.6F, 0.95F}}};
  constexpr Stance kFreed{.moved = {0, -0.03F, -0.03F},
                          .hips = {0.02F, -0.2F, 0},
                          .spine = {0.02F, -0.3F, 0},
                          .gaze = {0.14F, -0.05F, 0},
                          .right = {.reach = {-0.08F, -0.09F, 0.3F}, .aim = {-0.2F, -0.75F, 0.8F}}};
  constexpr Stance kWound{.moved = {-0.04F, -0.015F, -0.06F},
                          .hips = {-0.06F, -0.6F, 0},
                          .spine = {-0.16F, -0.7F, -0.06F},
                          .gaze = {0.05F, -0.3F, -0.1F},
                          .right = {.reach = {-0.05F, 0.04F, 0.28F}, .aim = {-0.8F, -1.15F, 0.6F}}};
  constexpr float kLandsS = rhythm::kChopping.lands_s;
  const auto swing_at = [&](float time) {
    Stance stance = kBitten;
    blend(stance, kFreed, eased(time, 0, 0.4F));
    blend(stance, kWound, eased(time, 0.2F, 0.92F));
    blend(stance, kBitten, gathering(time, kLandsS - 0.17F, kLandsS));
    return stance;
  };
  const float time = Spell(seconds, rhythm::kChopping.period_s).since_s;
  Stance stance = braced(swing_at(time));
  // The hips lead the blow.
  const Stance soon = swing_at(time + 0.07F * eased(time, 0, 0.3F));
  stance.moved = soon.moved;
  stance.hips = soon.hips;
  stance.right.aimed = stance.both_hands = 1;
  stance.grip_m = -0.075F;
  add_jolt(stance, time - kLandsS, 1);
  return stance;
}

Stance digging(float seconds, const Build& build) {
  constexpr Stance kBitten{.moved = {0, -0.06F, 0},
                           .hips = {0.14F, -0.5F, -0.14F},
                           .spine = {0.16F, -0.55F, -0.2F},
                           .gaze = {0.38F, -0.1F, 0},
                           .right = {.reach = {0, -0.08F, 0.24F}, .aim = {0.52F, 1.3F, 0}}};
  constexpr Stance kDrawn{.moved = {-0.02F, -0.05F, -0.09F},
                          .hips = {0.1F, -0.55F, -0.04F},
                          .spine = {0.12F, -0.6F, -0.08F},
                          .gaze = {0.4F, -0.15F, 0},
                          .right = {.reach = {0.04F, -0.08F, 0.18F}, .aim = {0.6F, 1.42F, 0}}};
  constexpr Stance kRaised{.moved = {-0.01F, -0.012F, -0.04F},
                           .hips = {-0.04F, -0.55F, 0.06F},
                           .spine = {-0.1F, -0.7F, 0.18F},
                           .gaze = {0.05F, 0.1F, -0.12F},
                           .right = {.reach = {0.02F, -0.12F, 0.24F}, .aim = {-0.75F, 0.95F, 0}}};
  constexpr float kLandsS = rhythm::kDigging.lands_s;
  const float time = Spell(seconds, rhythm::kDigging.period_s).since_s;
  Stance stance = kBitten;
  blend(stance, kDrawn, eased(time, 0, 0.4F));
  blend(stance, kRaised, eased(time, 0.38F, 1.02F));
  blend(stance, kBitten, gathering(time, kLandsS - 0.2F, kLandsS));
  // From higher up, the blade has further to go.
  stance.right.aim.x += 0.1F * build.legs;
  grip_a_long_shaft(stance, build);
  add_jolt(stance, time - kLandsS, 0.8F);
  return braced(stance);
}

Stance sowing(float seconds) {
  constexpr Hand kAtThePouch{.reach = {-0.02F, -0.24F, 0.2F}, .wrist = {0, 1.2F, -0.3F}};
  constexpr Stance kDipping{
      .moved = {0.025F, -0.03F, 0},
      .hips = {0.04F, 0.15F, 0},
      .spine = {0.14F, 0.4F, 0},
      .gaze = {0.35F, 0.3F, 0},
      .right = {.reach = {-0.18F, -0.16F, 0.25F}, .wrist = {0, -0.6F, -0.6F}}};
  constexpr Stance kCasting{.moved = {0, -0.04F, 0.03F},
                            .hips = {0.1F, 0, 0},
                            .spine = {0.1F, 0.05F, 0},
                            .gaze = {0.2F, -0.1F, 0},
                            .right = {.reach = {0.04F, -0.08F, 0.36F}, .wrist = {0, 0, -0.4F}}};
  constexpr Stance kFlung{.moved = {-0.03F, -0.015F, 0.01F},
                          .hips = {0.02F, -0.2F, 0},
                          .spine = {-0.04F, -0.35F, -0.08F},
                          .gaze = {0.12F, -0.45F, -0.06F},
                          .right = {.reach = {0.3F, 0.02F, 0.2F}, .wrist = {0, 0.9F, 0.6F}}};
  const float time = Spell(seconds, 1.6F).since_s;
  Stance stance = kDipping;
  blend(stance, kCasting, gathering(time, 0.3F, 0.52F));
  blend(stance, kFlung, slackening(time, 0.52F, 0.8F));
  blend(stance, kDipping, eased(time, 0.95F, 1.6F));
  stance.left = kAtThePouch;
  return astride(stance);
}

Stance reaping(float seconds) {
  constexpr Stance kCut{.moved = {0.03F, -0.1F, -0.07F},
                        .hips = {0.4F, 0.15F, 0},
                        .spine = {0.24F, 0.35F, 0},
                        .gaze = {0.4F, 0.15F, 0},
                        .left = {.reach = {0.16F, 0, 0.22F}},
                        .right = {.reach = {-0.02F, -0.1F, 0.34F}, .aim = {0.2F, 0.25F, 1.35F}}};
  constexpr Stance kDrawnBack{
      .moved = {-0.035F, -0.07F, -0.07F},
      .hips = {0.34F, -0.2F, 0},
      .spine = {0.14F, -0.45F, -0.1F},
      .gaze = {0.36F, -0.1F, 0},
      .left = {.reach = {0.08F, 0.02F, 0.35F}},
      .right = {.reach = {0.3F, -0.06F, 0.16F}, .aim = {-0.25F, -0.9F, 1.1F}}};
  const float time = Spell(seconds, rhythm::kReaping.period_s).since_s;
  Stance stance = kCut;
  blend(stance, kDrawnBack, eased(time, 0, 0.65F) - eased(time, rhythm::kReaping.lands_s, 0.98F));
  stance.spine.y += 0.12F * ringing(time - 0.92F, 0.23F, 0.5F);
  stance.right.aimed = 1;
  return astride(stance);
}

Stance hammering(float seconds) {
  constexpr Stance kStruck{.moved = {0, -0.04F, 0},
                           .hips = {0.1F, 0, 0},
                           .spine = {0.16F, 0.15F, 0},
                           .gaze = {0.3F, 0, 0},
                           .right = {.reach = {0.04F, -0.1F, 0.28F}, .aim = {0, 0.05F, 0}}};
  constexpr Stance kRaised{.moved = {-0.01F, -0.02F, -0.02F},
                           .hips = {0.06F, -0.12F, 0},
                           .spine = {0, -0.3F, -0.12F},
                           .gaze = {0.22F, 0, -0.1F},
                           .right = {.reach = {0.27F, 0.08F, 0.17F}, .aim = {-1.5F, 0.05F, 0.15F}}};
  constexpr float kLandsS = rhythm::kHammering.lands_s;
  const Spell stroke(seconds, rhythm::kHammering.period_s);
  const float force = rhythm::is_a_full_blow(stroke.number) ? 1 : 0.5F + 0.15F * stroke.luck();
  Stance stance = kStruck;
  blend(stance, kRaised,
        force * (eased(stroke.since_s, 0, 0.36F) - gathering(stroke.since_s, 0.39F, kLandsS)));
  const float bounce = ringing(stroke.since_s - kLandsS, 0.18F, 0.5F);
  stance.right.aim.x -= 0.5F * bounce;
  stance.right.aimed = 1;
  stance.gaze.x += 0.12F * force * bounce;
  stance.left = {.wrist = {0, -1, 0.3F}, .pin = {0.15F, 0.62F, 0.34F}, .pinned = 1};
  return braced(stance);
}

Stance sawing(float seconds) {
  constexpr float kStrokesASecond = 1 / rhythm::kSawing.period_s;
  constexpr float kSlope = 0.4F;
  const float push = wave(kStrokesASecond * seconds);
  const float heave = wave(kStrokesASecond * seconds + 0.07F);
  const float twist = 0.26F * heave - 0.15F;
  const glm::vec3 along(0, -std::sin(kSlope), std::cos(kSlope));
  return braced({.moved = {0, -0.05F - 0.008F * heave, 0.03F * heave - 0.03F},
                 .hips = {0.22F, 0.3F * twist, 0},
                 .spine = {0.16F + 0.05F * heave, 0.7F * twist, 0},
                 .gaze = {0.42F + 0.03F * push, -0.2F, 0.08F},
                 .left = {.wrist = {0, -1.2F, 0.6F}, .pin = {0.15F, 0.54F, 0.36F}, .pinned = 1},
                 .right = {.pin = glm::vec3(-0.29F, 0.56F, 0.23F) + along * (0.14F * push),
                           .pinned = 1,
                           .aim = {kSlope, -twist, 0},
                           .aimed = 1}});
}

Stance kneading(float seconds) {
  const float turns = 0.95F * seconds;
  // Each hand goes round: forwards as it presses, and back through the air.
  const auto pressing = [](float phase, float side) {
    const float lift = wave(phase - 0.25F);
    return Hand{.wrist = {0, -1.1F, 0.3F - 0.5F * lift},
                .pin = {0.14F * side, 0.61F + 0.055F * lift, 0.35F + 0.06F * wave(phase)},
                .pinned = 1};
  };
  const float left_presses = wave(turns + 0.12F);
  return astride(
      {.moved = {0.018F * left_presses, -0.03F + 0.008F * wave(2 * turns), -0.02F},
       .hips = {0.14F, 0.05F * left_presses, 0},
       .spine = {0.16F - 0.03F * wave(2 * turns), -0.24F * left_presses, -0.1F * left_presses},
       .gaze = {0.34F - 0.3F * occasionally(seconds, 7, 1.4F, 0.35F),
                0.15F * shifting(seconds, 2.1F, 0.4F), -0.05F * wave(turns)},
       .left = pressing(turns, 1),
       .right = pressing(turns + 0.5F, -1),
       .tail = {0, 0.2F * wave(turns)}});
}

/// It never straightens up, as it may begin at any moment and last for very few. The back bends
/// more than the hips, or the knees would come up through a skirt.
Stance picking_up(float seconds) {
  constexpr Hand kReaching{.reach = {0.02F, -0.06F, 0.35F}, .wrist = {0, 0, 0.3F}};
  constexpr Hand kLifting{.reach = {0, -0.17F, 0.26F}, .wrist = {0, 0.7F, -0.4F}};
  constexpr Stance kDown{.moved = {0, -0.06F, -0.04F},
                         .hips = {0.3F, 0, 0},
                         .spine = {0.95F, 0, 0},
                         .gaze = {0.6F, 0, 0},
                         .left = kReaching,
                         .right = kReaching,
                         .tail = {-0.35F, 0}};
  constexpr Stance kHalfUp{.moved = {0, -0.04F, -0.03F},
                           .hips = {0.22F, 0, 0},
                           .spine = {0.32F, 0, 0},
                           .gaze = {0.35F, 0, 0},
                           .left = kLifting,
                           .right = kLifting};
  Stance stance = kHalfUp;
  blend(stance, kDown, during(Spell(seconds, 1.5F).since_s, 0, 1.45F, 0.55F));
  stance.spine.y = 0.15F * shifting(seconds, 1.5F, 0.5F);
  return astride(stance);
}

}  // namespace inglewold::mime
