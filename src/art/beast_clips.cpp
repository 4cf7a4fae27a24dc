#include "art/beast_clips.hpp"

#include <glm/ext/matrix_transform.hpp>

#include <algorithm>
#include <span>
#include <tuple>

#include "art/beast_legs.hpp"
#include "art/rhythms.hpp"

namespace inglewold {
namespace {

/// A pose before it is made into bones. Each activity adds to it. Angles are in radians, and a
/// pitch is positive nose down.
struct BeastPosture {
  glm::vec3 shift{0};
  float pitch = 0;
  float arch = 0;
  float breath = 0;
  float neck_pitch = 0;  ///< The neck's and the head's are from the level, and not from the chest.
  float head_pitch = 0;
  float at_the_grass = 0;
  float look_aside = 0;
  float gape = 0;
  float chew_aside = 0;
  glm::vec2 ears_back{0};
  float tail_up = 0;
  float tail_aside = 0;
  std::array<BeastFootfall, kBeastLegs.size()> feet{};
};

float beast_wave(float seconds, float period_s) {
  return std::sin(kTurn * glm::fract(seconds / period_s));
}

/// Rises from 0 to 1 between the first two times, and falls back between the last two.
float beast_swell(float time, const glm::vec4& times) {
  return glm::smoothstep(times[0], times[1], time) - glm::smoothstep(times[2], times[3], time);
}

/// Swells once a period, for so long, taking `ease_s` to come and to go.
float beast_now_and_then(float seconds, float period_s, float length_s, float ease_s) {
  return beast_swell(glm::mod(seconds, period_s), {0, ease_s, length_s - ease_s, length_s});
}

void add_beast_stride(BeastPosture& posture, const BeastGait& gait, float strides) {
  constexpr float kTopOfLeap = 0.33F;
  const float angle = kTurn * (glm::fract(strides) - kTopOfLeap);
  const float leap = gait.vigour * std::cos(angle);
  const float falling = gait.vigour * std::sin(angle);
  const float bob = gait.vigour * std::cos(2 * kTurn * glm::fract(strides));
  posture.shift.y += gait.vigour * gait.rise_m + gait.bob_m * bob + gait.leap_m * leap;
  posture.pitch += gait.rock * falling;
  posture.arch -= gait.flex * leap;
  posture.neck_pitch += gait.vigour * gait.neck_down + 0.6F * gait.rock * falling + 0.04F * bob;
  posture.head_pitch += 0.25F * (gait.vigour * gait.neck_down + gait.rock * falling);
  posture.ears_back += gait.vigour * gait.ears_back - gait.rock * falling;
  posture.tail_up += gait.vigour * gait.tail_up + gait.rock * falling;
  posture.tail_aside += 0.12F * falling;
  for (const BeastLeg leg : kBeastLegs) {
    posture.feet.at(static_cast<std::size_t>(leg)) = footfall_of(gait, leg, strides);
  }
}

/// The periods share no factor, so that the whole is long in repeating.
void add_beast_fidgets(BeastPosture& posture, float seconds, float alive, float at_leisure) {
  const float glance = beast_now_and_then(seconds, 7.3F, 2.6F, 0.5F) -
                       beast_now_and_then(seconds + 5, 11.9F, 3.4F, 0.6F);
  posture.breath = alive * beast_wave(seconds, 2.7F);
  posture.look_aside += 0.8F * at_leisure * glance;
  posture.neck_pitch += 0.05F * at_leisure * beast_wave(seconds, 5.3F);
  posture.head_pitch -= 0.14F * at_leisure * beast_now_and_then(seconds + 2, 9.1F, 2.2F, 0.4F);
  posture.ears_back += 0.7F * alive *
                       glm::vec2(beast_now_and_then(seconds + 1, 3.7F, 0.3F, 0.13F),
                                 beast_now_and_then(seconds + 3, 4.9F, 0.3F, 0.13F));
  const float flick =
      beast_now_and_then(seconds + 2, 4.3F, 0.9F, 0.25F) * beast_wave(seconds, 0.36F);
  posture.tail_aside += alive * (0.4F * flick + 0.08F * beast_wave(seconds, 3.1F));
}

void add_beast_grazing(BeastPosture& posture, const BeastRig& rig, float seconds, float share) {
  constexpr float kChewS = 0.42F;
  const float looking_up = beast_now_and_then(seconds + 6, 13.7F, 4.4F, 1);
  const float down = share * (1 - looking_up);
  posture.at_the_grass = down;
  posture.shift.y -= 0.045F * rig.shoulder_height_m() * down;
  posture.pitch += 0.11F * down;
  posture.ears_back += 0.5F * down;
  posture.head_pitch += down * (0.85F - 0.14F * beast_now_and_then(seconds, 1.7F, 0.4F, 0.18F));
  posture.look_aside += 0.2F * down * beast_wave(seconds, 6.1F);
  posture.gape += 0.07F * share * (1 + beast_wave(seconds, kChewS));
  posture.chew_aside += 0.07F * share * beast_wave(seconds + kChewS / 4, kChewS);
}

/// From 0 to 1 as a sheep bleats or a wolf howls.
float beast_calling(Beast beast, float seconds) {
  if (beast == Beast::kSheep) {
    return beast_now_and_then(seconds + 0.3F, rhythm::kBleating.period_s, 1.6F, 0.4F);
  }
  return beast == Beast::kWolf
             ? beast_now_and_then(seconds + 0.4F, rhythm::kHowling.period_s, 4.2F, 0.7F)
             : 0;
}

/// A wolf points its muzzle at the sky, and a sheep only lifts its head.
void add_beast_call(BeastPosture& posture, Beast beast, float share) {
  const float lift = share * (beast == Beast::kWolf ? 1.0F : 0.3F);
  posture.neck_pitch -= 0.45F * lift;
  posture.head_pitch -= lift;
  posture.look_aside *= 1 - share;
  posture.gape += 0.35F * share;
  posture.ears_back += 0.5F * lift;
}

/// It sinks back, springs on to its fore feet with its jaws open, snaps, worries and withdraws.
void add_beast_bite(BeastPosture& posture, const BeastRig& rig, float seconds, float share) {
  constexpr float kQuarryAheadM = 1.1F;
  const float size_m = rig.shoulder_height_m();
  const float time = glm::fract(seconds / rhythm::kBiting.period_s);
  const float crouch = share * beast_swell(time, {0, 0.28F, 0.32F, 0.46F});
  const float spring = beast_swell(time, {0.32F, 0.48F, 0.68F, 0.98F});
  const float lunge_m =
      share * spring * std::min(kQuarryAheadM - rig.nose.z - 0.04F, 0.5F * size_m);
  const float gape = share * beast_swell(time, {0.2F, 0.4F, 0.46F, 0.53F});
  posture.shift +=
      glm::vec3(0, -size_m * (0.08F * share + 0.1F * crouch), lunge_m - 0.12F * size_m * crouch);
  posture.pitch += 0.1F * crouch;
  posture.neck_pitch += 0.45F * share + 0.15F * crouch;
  posture.head_pitch += 0.1F * share - 0.35F * gape;
  posture.gape += 0.1F * crouch + 0.7F * gape;
  posture.look_aside +=
      0.25F * share * beast_swell(time, {0.52F, 0.58F, 0.68F, 0.78F}) * beast_wave(time, 0.16F);
  posture.ears_back += 0.8F * share;
  posture.tail_up += 0.6F * share;
  const float hop = share * 4 * spring * (1 - spring);
  for (BeastFootfall& foot : std::span(posture.feet).first<2>()) {
    foot.shift += glm::vec3(0, 0.13F * size_m * hop, lunge_m);
    foot.curl += 0.5F * hop;
  }
}

/// Its legs buckle, and then lie loose and apart.
void add_beast_limpness(BeastPosture& posture, const BeastRig& rig, float dead) {
  constexpr std::array kSprawl{0.22F, -0.05F, -0.2F, 0.08F};
  const float size_m = rig.shoulder_height_m();
  posture.shift.y -= size_m * 0.55F * dead * (1 - dead);
  posture.neck_pitch += 0.45F * dead;
  posture.gape += 0.15F * dead;
  posture.ears_back += 0.9F * dead;
  for (std::size_t leg = 0; BeastFootfall & foot : posture.feet) {
    foot.shift += dead * dead * size_m * glm::vec3(0, 0.05F, kSprawl.at(leg++));
    foot.curl += 0.7F * dead * dead;
  }
}

BeastPosture beast_posture(Beast beast, const BeastCue& cue) {
  const BeastRig& rig = rig_of(beast);
  const float alive = 1 - cue.dead;
  const float biting = alive * cue.biting;
  const float unhurried = (alive - biting) / (1 + std::pow(cue.speed_m_per_s, 4.0F));
  const float calling = unhurried * beast_calling(beast, cue.seconds);
  BeastGait gait = gait_of(beast, cue.speed_m_per_s);
  gait.vigour *= alive - biting;
  BeastPosture posture;
  add_beast_stride(posture, gait, cue.strides);
  // It can graze as it ambles and look about as it walks, but does neither at a run.
  add_beast_grazing(posture, rig, cue.seconds, (unhurried - calling) * cue.grazing);
  add_beast_fidgets(posture, cue.seconds, alive,
                    (alive - biting) * (1 - posture.at_the_grass) / (1 + 2 * cue.speed_m_per_s));
  add_beast_call(posture, beast, calling);
  add_beast_bite(posture, rig, cue.seconds, biting);
  add_beast_limpness(posture, rig, cue.dead);
  return posture;
}

glm::mat4 beast_turn(const glm::vec3& joint, const glm::vec3& axis, float angle) {
  return glm::translate(glm::rotate(glm::translate(glm::mat4(1), joint), angle, axis), -joint);
}

glm::mat4& beast_bone(BonePalette& palette, BeastBone bone) {
  return palette.at(static_cast<std::size_t>(bone));
}

/// The pitch of the neck that puts the nose in the grass.
float grazing_neck_pitch(const BeastRig& rig, const glm::mat4& chest, float head_pitch) {
  constexpr float kSteepestSine = 0.92F;
  const glm::vec3 neck = rig.head - rig.neck;
  const float grass_m = 0.02F + 0.08F * rig.shoulder_height_m();
  const float nose_m = (pitched_about({}, head_pitch) * glm::vec4(rig.nose - rig.head, 0)).y;
  const float drop_m = (chest * glm::vec4(rig.neck, 1)).y + nose_m - grass_m;
  return std::atan2(neck.y, neck.z) +
         std::asin(std::clamp(drop_m / glm::length(neck), -kSteepestSine, kSteepestSine));
}

void pose_beast_head(BonePalette& palette, const BeastRig& rig, const BeastPosture& posture,
                     float dead) {
  /// Lying down, the head is propped on an ear or an antler.
  constexpr float kPropped = 0.45F;
  const glm::mat4& chest = beast_bone(palette, BeastBone::kChest);
  const float neck_pitch = glm::mix(
      posture.neck_pitch, grazing_neck_pitch(rig, chest, posture.head_pitch), posture.at_the_grass);
  const glm::mat4 neck = chest * beast_turn(rig.neck, kUp, 0.45F * posture.look_aside) *
                         pitched_about(rig.neck, neck_pitch - posture.pitch - posture.arch);
  const glm::mat4 head = neck * pitched_about(rig.head, posture.head_pitch - neck_pitch) *
                         beast_turn(rig.head, kUp, 0.55F * posture.look_aside) *
                         beast_turn(rig.head, {0, 0, 1}, -kPropped * dead);
  beast_bone(palette, BeastBone::kNeck) = neck;
  beast_bone(palette, BeastBone::kHead) = head;
  beast_bone(palette, BeastBone::kJaw) =
      head * beast_turn(rig.jaw, kUp, posture.chew_aside) * pitched_about(rig.jaw, posture.gape);
  for (const auto& [bone, side, back] :
       {std::tuple(BeastBone::kLeftEar, 1.0F, posture.ears_back.x),
        std::tuple(BeastBone::kRightEar, -1.0F, posture.ears_back.y)}) {
    beast_bone(palette, bone) =
        head * beast_turn(mirrored(rig.ear, side), {-1, 0.6F * side, 0}, back);
  }
}

/// Rolls it on to its right side, resting first on its feet and then on its flank.
void topple_beast(BonePalette& palette, const BeastRig& rig, const BeastPosture& posture,
                  float dead) {
  constexpr glm::vec3 kAlongSpine{0, 0, 1};
  const float fallen = glm::smoothstep(0.15F, 1.0F, dead);
  const float roll = fallen * kPi / 2;
  for (const BeastLeg leg : kBeastLegs) {
    const glm::vec3 hip = rig.joints_of(leg).hip;
    const float above_ground_m = rig.half_width_m + hip.x - 0.06F;
    const glm::mat4 droop = beast_turn(
        hip, kAlongSpine, -fallen * fallen * std::min(0.4F, 0.7F * above_ground_m / hip.y));
    for (const BeastLegPart part :
         {BeastLegPart::kUpper, BeastLegPart::kLower, BeastLegPart::kCannon, BeastLegPart::kFoot}) {
      glm::mat4& bone = beast_bone(palette, bone_of(leg, part));
      bone = droop * bone;
    }
  }
  glm::mat4 fall = glm::rotate(glm::mat4(1), roll, kAlongSpine);
  const glm::vec4 waist = fall * glm::vec4(rig.waist + posture.shift, 1);
  float lift_m = rig.half_width_m - waist.y;
  for (const BeastLeg leg : kBeastLegs) {
    const glm::vec4 toe = beast_bone(palette, bone_of(leg, BeastLegPart::kFoot)) *
                          glm::vec4(rig.joints_of(leg).toe, 1);
    lift_m = std::max(lift_m, 0.03F * std::sin(roll) - (fall * toe).y);
  }
  fall[3] = {-0.7F * waist.x, lift_m * glm::smoothstep(0.0F, 0.15F, dead), 0, 1};
  for (glm::mat4& bone : palette) {
    bone = fall * bone;
  }
}

}  // namespace

float stride_m(Beast beast, float speed_m_per_s) {
  return gait_of(beast, speed_m_per_s).stride_m;
}

BonePalette palette_of(Beast beast, const BeastCue& cue) {
  constexpr glm::vec3 kBreathSwell{0.018F, 0.01F, 0};
  const BeastRig& rig = rig_of(beast);
  const BeastPosture posture = beast_posture(beast, cue);
  const glm::mat4 shift = glm::translate(glm::mat4(1), posture.shift);
  const glm::mat4 hips = shift * pitched_about(rig.waist, posture.pitch - posture.arch);
  const glm::mat4 chest = shift * pitched_about(rig.waist, posture.pitch + posture.arch);
  BonePalette palette;
  beast_bone(palette, BeastBone::kHips) = hips;
  beast_bone(palette, BeastBone::kChest) = chest;
  beast_bone(palette, BeastBone::kTail) = hips *
                                          beast_turn(rig.tail, {0, 1, -0.6F}, posture.tail_aside) *
                                          pitched_about(rig.tail, posture.tail_up);
  pose_beast_head(palette, rig, posture, cue.dead);
  for (const BeastLeg leg : kBeastLegs) {
    pose_beast_leg(palette, rig, leg, is_fore(leg) ? chest : hips,
                   posture.feet.at(static_cast<std::size_t>(leg)));
  }
  beast_bone(palette, BeastBone::kChest) = glm::translate(
      glm::scale(glm::translate(chest, rig.waist), 1.0F + kBreathSwell * posture.breath),
      -rig.waist);
  if (cue.dead > 0) {
    topple_beast(palette, rig, posture, cue.dead);
  }
  return palette;
}

}  // namespace inglewold
