#include "art/folk_acts.hpp"

namespace inglewold::mime {
namespace {

/// What a speaker does with their body for one phrase.
struct Gesture {
  Hand left;
  Hand right;
  Angles spine{0};
  Angles gaze{0};
  glm::vec3 beat{0};  ///< How the hands move with each stress.
};

constexpr Hand kOffering{.reach = {0.1F, -0.1F, 0.3F}, .wrist = {0, 1.3F, 0.3F}};
constexpr Hand kSpread{.reach = {0.28F, 0, 0.2F}, .wrist = {0, 0.6F, 0.5F}};
constexpr Hand kShrugging{.reach = {0.21F, -0.05F, 0.13F}, .wrist = {0, 1.4F, 0.7F}};
constexpr Hand kShaping{.reach = {0.02F, -0.08F, 0.3F}, .wrist = {0, 0.2F, 0.2F}};
constexpr Hand kLowered{.reach = {0.07F, -0.24F, 0.2F}, .wrist = {0, -0.3F, 0}};
constexpr Hand kOnTheChest{.reach = {-0.11F, -0.08F, 0.2F}, .wrist = {0, 0, -0.7F}};

constexpr std::array<Gesture, 7> kGestures{{
    // "You see?"
    {kOffering, kLowered, {0.1F, -0.12F, 0}, {0, 0, -0.1F}, {0.02F, -0.04F, 0.02F}},
    // "It was this big."
    {kSpread, kSpread, {-0.12F, 0, 0}, {-0.14F, 0, 0}, {0.03F, 0.03F, -0.02F}},
    // "Mark my words."
    {{.reach = {0.14F, 0.12F, 0.24F}, .wrist = {-0.4F, 0, 0}},
     kLowered,
     {0.08F, -0.1F, 0.05F},
     {0.06F, 0, 0.08F},
     {0, -0.04F, 0.05F}},
    // "Who knows?"
    {kShrugging, kShrugging, {-0.06F, 0, 0.06F}, {-0.04F, 0, 0.22F}, {0, 0.025F, 0}},
    // "First this, then that."
    {kShaping, kShaping, {0.14F, 0, 0}, {0.08F, 0, 0}, {0.015F, -0.05F, 0}},
    // "As for me."
    {kOnTheChest, kOffering, {-0.08F, 0.1F, 0}, {-0.1F, 0, -0.14F}, {0, 0, 0.025F}},
    // "Over there."
    {{.reach = {0.27F, 0.12F, 0.22F}, .wrist = {0, -0.6F, 0}},
     kLowered,
     {0, 0.12F, 0.06F},
     {-0.1F, 0.22F, 0},
     {0.02F, 0.02F, 0.01F}},
}};

const Gesture& gesture_for(float luck) {
  return kGestures[static_cast<std::size_t>(luck * kGestures.size())];
}

/// Nearer to the body than a tool is held.
Stance in_company(const Cue& cue) {
  Stance stance = at_rest(cue);
  if (cue.holds_something) {
    stance.right.reach = {0.07F, -0.17F, 0.25F};
  }
  return stance;
}

/// The head goes back, and then they double up over a shaking belly.
void add_laugh(Stance& stance, float since_s) {
  const float laughing = during(since_s, 0, 2.2F, 0.3F);
  const float rock = during(since_s, 0.9F, 2.2F, 0.5F) - during(since_s, 0, 1.3F, 0.3F);
  const float shake = laughing * wave(4.5F * since_s);
  stance.spine.x += 0.17F * rock + 0.03F * shake;
  stance.gaze.x += 0.25F * rock - 0.12F * laughing + 0.03F * shake;
  blend(stance.left, {.reach = {-0.07F, -0.16F, 0.22F}, .wrist = {0, 0, -0.6F}}, laughing);
  stance.jaw += 0.7F * laughing + 0.25F * shake;
  stance.eyes_shut = std::max(stance.eyes_shut, 0.9F * laughing);
  stance.ears.x += 0.25F * laughing;
  stance.tail.y += 0.3F * laughing * wave(2.2F * since_s);
}

/// Turns and leans until the right hand can be at `goal`, and shifts the hips for what is left.
void lean_to_reach(Stance& stance, const Puppet& puppet, const glm::vec3& goal) {
  constexpr float kMostLean = 0.25F;
  constexpr float kMostShiftM = 0.3F;
  constexpr float kShoulderOverWaistM = 0.3F;
  const float bearing = std::atan2(goal.x, goal.z);
  const float turn = std::clamp(0.8F * bearing + 0.85F, -1.0F, 1.5F);
  stance.hips.y = 0.35F * turn;
  stance.spine.y = 0.65F * turn;
  const auto shortfall_m = [&] {
    const glm::vec3 gap = goal - puppet.right_shoulder(stance);
    const float arm_m = 0.92F * puppet.arm_m();
    const float level_m = std::sqrt(std::max(arm_m * arm_m - gap.y * gap.y, 0.01F));
    return std::max(0.0F, std::hypot(gap.x, gap.z) - level_m);
  };
  const float lean = std::min(shortfall_m() / kShoulderOverWaistM, kMostLean);
  const auto leaning_from = [&](float facing) {
    return Angles(std::cos(bearing - facing), 0, -std::sin(bearing - facing)) * (lean / 2);
  };
  stance.hips += leaning_from(stance.hips.y);
  stance.spine += leaning_from(turn);
  const glm::vec3 gap = goal - puppet.right_shoulder(stance);
  const glm::vec3 shift =
      heading_vector(std::atan2(gap.x, gap.z)) * std::min(shortfall_m(), kMostShiftM);
  const bool standing = stance.off_feet == 0;
  stance.moved += standing ? shift / puppet.leg_scale() : shift;
  if (standing) {
    stance.right_foot.moved += 1.3F * shift / puppet.leg_scale();
    stance.left_foot.moved += 0.7F * shift / puppet.leg_scale();
  }
}

}  // namespace

Stance by_the_fire(const Cue& cue) {
  Stance stance = in_company(cue);
  stance.gaze +=
      Angles(0.12F + 0.05F * shifting(cue.seconds, 5.9F, 1.2F),
             0.16F * shifting(cue.seconds, 4.7F, 1), 0.1F * shifting(cue.seconds, 7.3F, 1.5F));
  stance.eyes_shut = 0.2F;
  stance.ears.y += 0.12F;
  // Warming the hands and sipping take turns.
  const Spell spell(cue.seconds, 15);
  const float since_s = spell.since_s - 4 * spell.luck();
  const float warming = during(since_s, 0, 5.5F, 0.8F);
  const float rubbing = during(since_s, 3, 5.5F, 0.4F);
  const auto warmed = [&](float side) {
    Hand hand{.reach = {0.04F, 0.04F, 0.34F}, .wrist = {0, -1, 1.2F}};
    if (!cue.holds_something) {
      blend(hand, {.reach = {-0.13F, -0.07F, 0.28F + 0.025F * side * wave(3 * since_s)}}, rubbing);
    }
    return hand;
  };
  blend(stance.left, warmed(1), warming);
  stance.spine.x += 0.16F * warming;
  stance.gaze.x -= 0.08F * warming;
  stance.eyes_shut += 0.35F * warming;
  if (cue.holds_something) {
    add_sip(stance, since_s - 8);
  } else {
    blend(stance.right, warmed(-1), warming);
  }
  return stance;
}

Stance talking(const Cue& cue) {
  constexpr float kPhraseS = 1.7F;
  Stance stance = in_company(cue);
  const Spell phrase(cue.seconds, kPhraseS);
  Gesture gesture = gesture_for(phrase.luck(1));
  blend(gesture, gesture_for(phrase.luck()), eased(phrase.since_s, 0, 0.45F));
  const float voiced = during(phrase.since_s, 0.05F, kPhraseS - 0.15F, 0.15F);
  const float stress = during(phrase.since_s, 0.3F, kPhraseS, 0.25F) *
                       wave((1.6F + 0.8F * phrase.luck(2)) * phrase.since_s);
  stance.left = gesture.left;
  stance.left.reach += gesture.beat * stress;
  stance.left.reach.y += 0.04F * voiced;
  stance.left.wrist.x += 0.25F * stress;
  if (cue.holds_something) {
    stance.right.reach.y += 0.012F * stress;
  } else {
    stance.right = gesture.right;
    stance.right.reach += 0.7F * gesture.beat * stress;
  }
  stance.spine += gesture.spine + Angles(0.05F * stress + 0.06F * voiced, 0, 0);
  stance.gaze += gesture.gaze + Angles(0.09F * stress - 0.06F * voiced, 0, 0);
  stance.jaw = voiced * (0.5F + 0.5F * wave(4.3F * cue.seconds)) *
               (0.6F + 0.3F * shifting(cue.seconds, 0.23F, 0.2F));
  stance.ears.x -= 0.1F;
  return stance;
}

Stance listening(const Cue& cue) {
  Stance stance = in_company(cue);
  const float tilt = shifting(cue.seconds, 3.4F, 0.7F);
  const float nod_s = since_occasion(cue.seconds, 2.9F, 1.1F);
  const float nod = during(nod_s, 0, 1.1F, 0.2F) * (0.5F + 0.5F * wave(2.2F * nod_s - 0.15F));
  stance.spine += Angles(0.05F + 0.04F * nod, 0, 0.05F * tilt);
  stance.gaze += Angles(0.2F * nod - 0.03F, 0, 0.2F * tilt);
  stance.ears += glm::vec2(-0.15F, -0.05F);
  // Laughing, sipping and pondering take turns.
  const Spell spell(cue.seconds, 12);
  const float since_s = spell.since_s - 3 * spell.luck();
  if (cue.holds_something) {
    add_sip(stance, since_s - 5);
  } else {
    blend(stance.left, {.reach = {-0.08F, 0.08F, 0.24F}, .wrist = {0, 0.5F, -0.6F}},
          during(since_s, 4.5F, 8.5F, 0.6F));
  }
  add_laugh(stance, since_s);
  return stance;
}

Stance shaking_hands(const Cue& cue, const Puppet& puppet) {
  constexpr float kLastsS = 2.4F;
  constexpr float kReachS = 0.5F;
  Cue empty_handed = cue;
  empty_handed.holds_something = false;
  Stance stance = at_rest(empty_handed);
  add_bearing(stance, cue);
  const float pump =
      during(cue.seconds, kReachS, kLastsS - kReachS, 0.2F) * wave(2.5F * (cue.seconds - kReachS));
  Stance clasping = stance;
  // Each looks a little to their own left, so that long muzzles pass each other.
  const float bearing = std::atan2(cue.hands_meet.x, cue.hands_meet.z);
  clasping.gaze = {-0.1F + 0.05F * pump, bearing + 0.2F, 0.08F};
  clasping.left.reach = {0.16F, -0.27F, 0.02F};
  clasping.jaw = 0.3F;
  clasping.eyes_shut = 0.25F;
  clasping.ears.x -= 0.15F;
  clasping.tail.y += 0.3F * wave(2 * cue.seconds);
  lean_to_reach(clasping, puppet, cue.hands_meet);
  clasping.spine.x += 0.015F * pump;
  const float clasped = during(cue.seconds, 0, kLastsS, kReachS);
  const float step_m = glm::distance(stance.right_foot.moved, clasping.right_foot.moved);
  blend(stance, clasping, clasped);
  stance.right_foot.moved.y += step_m * clasped * (1 - clasped);
  stance.right.wrist *= 1 - clasped;
  stance.right.pin = cue.hands_meet - kUp * (0.04F * pump);
  stance.right.pinned = clasped;
  return stance;
}

}  // namespace inglewold::mime
