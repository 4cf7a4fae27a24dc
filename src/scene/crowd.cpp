#include "scene/crowd.hpp"

#include <glm/ext/matrix_transform.hpp>

#include "art/folk.hpp"

namespace inglewold {
namespace {

constexpr float kArmsOutInFront = 1.15F;
constexpr float kLeanOverALoad = 0.3F;

/// Angles are in radians, forwards.
struct CrowdPose {
  float lean = 0;
  float roll = 0;
  float lift_m = 0;
  glm::vec4 limb_angles{0};  ///< Left leg, right leg, left arm, right arm.
};

/// Legs stay upright under a body that leans.
CrowdPose crowd_leaning(float lean, float left_arm, float right_arm) {
  return {.lean = lean, .limb_angles = {lean, lean, left_arm, right_arm}};
}

CrowdPose crowd_striding(const Cue& cue) {
  const float vigour = std::min(1.4F, cue.speed_m_per_s / 2);
  const float swing = std::sin(kTurn * cue.strides);
  CrowdPose pose{.lean = 0.08F * vigour * vigour,
                 .lift_m = 0.04F * vigour * (1 - std::abs(swing)),
                 .limb_angles = glm::vec4(0.7F, -0.7F, -0.55F, 0.55F) * (swing * vigour)};
  if (cue.clip == Clip::kCarry) {
    pose.lean += kLeanOverALoad * cue.lowered;
    pose.limb_angles += glm::vec4(kLeanOverALoad * cue.lowered);
    pose.limb_angles.z = kArmsOutInFront;
  }
  if (cue.clip == Clip::kCarry || cue.holds_something) {
    pose.limb_angles.w = kArmsOutInFront;
  }
  return pose;
}

/// They reel, and go over backwards.
CrowdPose crowd_dying(float seconds) {
  constexpr float kLandsS = 1.2F;
  const float share = std::min(1.0F, seconds / kLandsS);
  const float fallen = share * share * share;
  const float flung = 1.6F * std::sin(kPi * share);
  return {.lean = -kTurn / 4 * fallen,
          .lift_m = 0.16F * fallen,
          .limb_angles = {0.2F * flung, -0.1F * flung, flung, 0.8F * flung}};
}

CrowdPose crowd_on_the_spot(const Cue& cue) {
  const float phase = glm::fract(0.9F * cue.seconds);
  const float raised = glm::smoothstep(0.1F, 0.75F, phase) - glm::smoothstep(0.85F, 1.0F, phase);
  const float to_and_fro = std::sin(4 * cue.seconds);
  const float breath = std::sin(1.7F * cue.seconds);
  switch (cue.clip) {
    case Clip::kChop:
    case Clip::kFight:
      return crowd_leaning(0.22F - 0.32F * raised, 0.9F + 1.5F * raised, 0.75F + 1.9F * raised);
    case Clip::kDig:
    case Clip::kReap:
    case Clip::kHammer:
      return crowd_leaning(0.3F - 0.2F * raised, 0.7F + 0.6F * raised, 0.5F + 1.2F * raised);
    case Clip::kSaw:
    case Clip::kSow:
    case Clip::kKnead:
    case Clip::kStoop:
      return crowd_leaning(0.3F, 1 + 0.4F * to_and_fro, 1 - 0.4F * to_and_fro);
    case Clip::kFish:
    case Clip::kShoot:
    case Clip::kWatch:
      return crowd_leaning(0.015F * breath, 0.9F, 1.4F + 0.05F * breath);
    case Clip::kEat:
    case Clip::kDrink:
    case Clip::kShakeHands:
      return crowd_leaning(0.04F, 0.5F, 1.5F + 0.4F * to_and_fro);
    case Clip::kTalk:
      return crowd_leaning(0.03F * to_and_fro, 1.3F + 0.4F * to_and_fro, 0.75F + 0.3F * breath);
    case Clip::kDress:
    case Clip::kCower:
      return crowd_leaning(0.15F, 2.4F + 0.2F * to_and_fro, 2.4F - 0.2F * to_and_fro);
    case Clip::kDie:
      return crowd_dying(cue.seconds);
    case Clip::kSleep:
      return {.lean = 0.3F,
              .roll = kTurn / 4 - 0.08F,
              .lift_m = 0.16F + 0.008F * breath,
              .limb_angles = {1.2F, 0.9F, 1.9F, 1.5F}};
    default:
      return crowd_leaning(0.02F * breath, 0.1F * breath,
                           (cue.holds_something ? kArmsOutInFront : 0) - 0.08F * breath);
  }
}

CrowdPose crowd_pose_for(const Cue& cue) {
  constexpr float kHipsOverASeatM = 0.12F;
  const bool strides = cue.clip >= Clip::kWalk && cue.clip <= Clip::kCarry;
  CrowdPose pose = strides ? crowd_striding(cue) : crowd_on_the_spot(cue);
  if (cue.seat_m > 0 || cue.clip == Clip::kLounge) {
    pose.lift_m = cue.seat_m + kHipsOverASeatM - kHipHeight;
    pose.limb_angles.x = 1.2F;
    pose.limb_angles.y = 1.08F;
  }
  return pose;
}

/// It has its wearer's ball, so that the two change their level together.
void add_crowds_hat(const StockModels& stock, const Appearance& appearance, Prop wearer,
                    Sight& sight) {
  wearer.model = &stock.crowds_hat;
  wearer.variant = appearance[Slot::kHat] - 1;
  wearer.instance.limb_angles = {};
  wearer.instance.ground_and_give = to_bytes({appearance.trim, 0});
  sight.add(wearer);
}

}  // namespace

void add_to_the_crowd(const StockModels& stock, const Puppet& puppet, const Cue& cue,
                      Sight& sight) {
  constexpr float kMiddleOfTheBodyM = 0.7F;
  constexpr glm::vec3 kInTheArms{0, 0.52F, 0.22F};
  constexpr glm::vec3 kToTheGround{0, -0.3F, 0.15F};
  const CrowdPose pose = crowd_pose_for(cue);
  Placing placing = puppet.placing;
  if (puppet.has_blanket) {
    placing.dye = puppet.appearance.trim;
    sight.add(make_prop(stock.blanket, 0, placing));
  }
  if (puppet.load != nullptr) {
    add_armful(*puppet.load, puppet.pieces_of_load, placing,
               glm::translate(glm::mat4(1), kInTheArms + kToTheGround * cue.lowered), sight);
  }
  placing.dye = puppet.appearance.cloth;
  placing.ground = puppet.appearance.fur;
  placing.pitch = pose.lean;
  placing.roll = pose.roll;
  placing.limb_angles = pose.limb_angles;
  // Lying down, the middle of the body takes the place of the feet.
  placing.position +=
      turned({-kMiddleOfTheBodyM * std::sin(pose.roll), pose.lift_m, 0}, placing.heading) *
      placing.scale;
  const Prop villager = make_prop(stock.villager, puppet.appearance[Slot::kHead], placing);
  sight.add(villager);
  if (puppet.appearance[Slot::kHat] > 0 && !puppet.has_blanket) {
    add_crowds_hat(stock, puppet.appearance, villager, sight);
  }
  if (puppet.held != nullptr) {
    Prop held = make_prop(*puppet.held, 0, placing);
    held.radius_m = std::max(1.0F, held.radius_m);  // It swings well outside its resting shape.
    sight.add(held);
  }
}

}  // namespace inglewold
