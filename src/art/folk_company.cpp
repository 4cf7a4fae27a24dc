#include "art/folk_acts.hpp"
#include "art/rhythms.hpp"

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

// Arms are short and heads are large, so a gesture is seen only well out from the body.
constexpr Hand kOffering{.reach = {0.2F, 0.02F, 0.29F}, .wrist = {0, 1.3F, 0.4F}};
constexpr Hand kSpread{.reach = {0.33F, 0.1F, 0.12F}, .wrist = {0, 0.6F, 0.6F}};
constexpr Hand kShrugging{.reach = {0.28F, 0.04F, 0.1F}, .wrist = {0, 1.4F, 0.8F}};
constexpr Hand kShaping{.reach = {0.12F, 0.02F, 0.32F}, .wrist = {0, 0.2F, 0.3F}};
constexpr Hand kAloft{.reach = {0.26F, 0.22F, 0.14F}, .wrist = {-0.4F, 0, 0.3F}};
constexpr Hand kLowered{.reach = {0.16F, -0.16F, 0.22F}, .wrist = {0, 0.6F, 0.2F}};
constexpr Hand kOnTheChest{.reach = {-0.11F, -0.08F, 0.2F}, .wrist = {0, 0, -0.7F}};

constexpr std::array<Gesture, 7> kGestures{{
    // "You see?"
    {kOffering, kOffering, {0.14F, -0.12F, 0}, {0, 0, -0.14F}, {0.03F, -0.06F, 0.02F}},
    // "It was this big."
    {kSpread, kSpread, {-0.16F, 0, 0}, {-0.16F, 0, 0}, {0.02F, 0.05F, -0.03F}},
    // "Mark my words."
    {kAloft, kLowered, {0.08F, -0.1F, 0.08F}, {0.04F, 0, 0.1F}, {0, -0.05F, 0.07F}},
    // "Who knows?"
    {kShrugging, kShrugging, {-0.08F, 0, 0.08F}, {-0.04F, 0, 0.26F}, {0, 0.04F, 0}},
    // "First this, then that."
    {kShaping, kShaping, {0.16F, 0, 0}, {0.04F, 0, 0}, {0.03F, -0.07F, 0}},
    // "As for me."
    {kOnTheChest, kSpread, {-0.1F, 0.1F, 0}, {-0.12F, 0, -0.16F}, {0, 0.02F, 0.03F}},
    // "Over there."
    {{.reach = {0.31F, 0.16F, 0.14F}, .wrist = {0, -0.6F, 0}},
     kLowered,
     {0, 0.12F, 0.08F},
     {-0.1F, 0.1F, 0},
     {0.02F, 0.03F, 0.02F}},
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

/// No longer than the shortest turn to speak.
constexpr float kLaughS = 2.2F;

/// The mug goes up and out, or else the paw does.
void add_toast(Stance& stance, const Cue& cue) {
  const float raised = during(cue.toasting_s, 0, kLaughS, 0.45F);
  const glm::vec3 aloft(0.24F, 0.2F + 0.02F * wave(1.5F * cue.toasting_s), 0.18F);
  stance.right.reach = glm::mix(stance.right.reach, aloft, raised);
  stance.at_mouth *= 1 - raised;
  stance.spine += Angles(-0.08F, 0, -0.14F) * raised;
  stance.gaze.x -= 0.15F * raised;
  stance.jaw = glm::mix(stance.jaw, 0.6F, raised);
}

/// The head goes back, and then they rock forwards by `doubling` over a shaking belly.
void add_laugh(Stance& stance, const Cue& cue, float doubling) {
  constexpr Hand kOnTheBelly{.reach = {-0.07F, -0.16F, 0.22F}, .wrist = {0, 0, -0.6F}};
  const float since_s = cue.laughing_s;
  const float laughing = during(since_s, 0, kLaughS, 0.3F);
  const float rock = doubling * during(since_s, 1, kLaughS, 0.5F) -
                     during(since_s, 0, 1.9F - 0.5F * doubling, 0.3F);
  const float shake = laughing * wave((4 + doubling) * since_s);
  stance.spine.x = glm::mix(stance.spine.x, 0.22F * rock + 0.04F * shake, laughing);
  stance.gaze.x = glm::mix(stance.gaze.x, 0.36F * rock - 0.16F + 0.04F * shake, laughing);
  blend(stance.left, kOnTheBelly, laughing);
  if (!cue.holds_something) {
    blend(stance.right, kOnTheBelly, laughing);
  }
  stance.at_mouth *= 1 - laughing;
  stance.jaw = glm::mix(stance.jaw, 0.85F + 0.15F * shake, laughing);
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
  // Whoever has no partner listens in on those to either side.
  const float aside = shifting(cue.seconds, 4.7F, 0.8F);
  stance.spine.y += 0.25F * aside;
  stance.gaze += Angles(0.05F * shifting(cue.seconds, 5.9F, 1.2F), 0.9F * aside,
                        0.1F * shifting(cue.seconds, 7.3F, 1.5F));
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
  constexpr float kPhraseS = rhythm::kTalking.period_s;
  Stance stance = in_company(cue);
  const Spell phrase(cue.seconds, kPhraseS);
  Gesture gesture = gesture_for(phrase.luck(1));
  blend(gesture, gesture_for(phrase.luck()), eased(phrase.since_s, 0, 0.45F));
  const float voiced = during(phrase.since_s, rhythm::kTalking.lands_s, kPhraseS - 0.15F, 0.15F);
  const float stress = during(phrase.since_s, 0.3F, kPhraseS, 0.25F) *
                       wave((1.6F + 0.8F * phrase.luck(2)) * phrase.since_s);
  stance.left = gesture.left;
  stance.left.reach += gesture.beat * stress;
  stance.left.reach.y += 0.04F * voiced;
  stance.left.wrist.x += 0.25F * stress;
  if (cue.holds_something) {
    // The mug joins in, but stays upright.
    stance.right.reach = glm::mix(stance.right.reach, kShrugging.reach, 0.7F * voiced);
    stance.right.reach.y += 0.025F * stress;
  } else {
    stance.right = gesture.right;
    stance.right.reach += 0.7F * gesture.beat * stress;
  }
  stance.spine += gesture.spine + Angles(0.05F * stress + 0.06F * voiced, 0, 0);
  stance.gaze += gesture.gaze + Angles(0.09F * stress - 0.06F * voiced, 0, 0);
  stance.jaw = voiced * (0.5F + 0.5F * wave(4.3F * cue.seconds)) *
               (0.6F + 0.3F * shifting(cue.seconds, 0.23F, 0.2F));
  stance.ears.x -= 0.1F;
  add_toast(stance, cue);
  add_laugh(stance, cue, 1);
  return stance;
}

/// The hands keep still, so that it is plain who has the word.
Stance listening(const Cue& cue) {
  constexpr Hand kFolded{.reach = {-0.08F, -0.24F, 0.22F}, .wrist = {0, -0.3F, -0.5F}};
  constexpr float kNodsS = 1.1F;
  Stance stance = in_company(cue);
  if (cue.seat_m <= 0) {
    stance.left = kFolded;
    stance.right = cue.holds_something ? stance.right : kFolded;
  }
  const float tilt = shifting(cue.seconds, 3.4F, 0.7F);
  const float nod_s = since_occasion(cue.seconds, 2.1F, kNodsS);
  const float nod = during(nod_s, 0, kNodsS, 0.2F) * (0.5F + 0.5F * wave(2.2F * nod_s - 0.15F));
  stance.spine += Angles(0.04F + 0.05F * nod, 0, 0.05F * tilt);
  stance.gaze += Angles(0.3F * nod - 0.1F, 0, 0.22F * tilt);
  stance.ears += glm::vec2(-0.15F, -0.05F);
  if (cue.holds_something) {
    add_sip(stance, since_occasion(cue.seconds, 17, kSipS));
  }
  add_toast(stance, cue);
  add_laugh(stance, cue, 0.3F);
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
  clasping.gaze = {-0.1F + 0.05F * pump - cue.looks_up, bearing + 0.2F, 0.08F};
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
