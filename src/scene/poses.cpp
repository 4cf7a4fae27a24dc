#include "scene/poses.hpp"

#include "art/camp_props.hpp"
#include "art/folk.hpp"
#include "scene/bearing.hpp"
#include "sim/fireside.hpp"

namespace inglewold {
namespace {

constexpr float kArmsOutInFront = 1.15F;
constexpr float kHipsOverASeatM = 0.12F;

/// Legs stay upright under a body that leans.
Pose leaning(float lean, float left_arm, float right_arm, const Model* held = nullptr) {
  return {.lean = lean, .limb_angles = {lean, lean, left_arm, right_arm}, .held = held};
}

/// With one foot ahead of the other.
Pose braced(Pose pose) {
  pose.limb_angles += glm::vec4(0.3F, -0.3F, 0, 0);
  return pose;
}

Pose at_ease(float seconds) {
  const float breath = std::sin(1.7F * seconds);
  return leaning(0.015F * breath, 0.08F * breath, -0.06F * breath);
}

/// `vigour` is 1 for an ordinary walk.
Pose walking(float seconds, float vigour) {
  constexpr float kStridesPerSecond = 2;
  const float swing = std::sin(kTurn * kStridesPerSecond * vigour * seconds);
  return {.lean = 0.08F * vigour * vigour,
          .lift_m = 0.04F * vigour * (1 - std::abs(swing)),
          .limb_angles = glm::vec4(0.7F, -0.7F, -0.55F, 0.55F) * (swing * vigour)};
}

/// 0 with the tool at its work and 1 with it raised: slowly up, and quickly down.
float raised(float seconds, float strokes_per_second) {
  const float phase = glm::fract(seconds * strokes_per_second);
  return glm::smoothstep(0.1F, 0.75F, phase) - glm::smoothstep(0.85F, 1.0F, phase);
}

/// 1 for a short while in each period, and 0 otherwise.
float now_and_then(float seconds, float period_s) {
  return glm::smoothstep(0.8F, 0.95F, std::sin(kTurn * seconds / period_s));
}

Pose working_with(const HandTool& tool, float seconds) {
  const float to_and_fro = std::sin(4 * seconds);
  const float up = raised(seconds, 0.9F);
  switch (tool.stroke) {
    case Stroke::kChop:
      return leaning(0.22F - 0.32F * up, 0.9F + 1.5F * up, 0.75F + 1.9F * up, tool.model);
    case Stroke::kHammer:
      return leaning(0.14F, 0.9F, 0.8F + 1.3F * raised(seconds, 1.8F), tool.model);
    case Stroke::kSaw: {
      const float push = std::sin(7 * seconds);
      return braced(leaning(0.26F + 0.1F * push, 1, 0.6F + 0.3F * push, tool.model));
    }
    case Stroke::kHoe:
      return braced(leaning(0.34F - 0.2F * up, 0.7F + 0.9F * up, 0.4F + 1.2F * up, tool.model));
    case Stroke::kAngle: {
      const float strike = now_and_then(seconds, 9);
      return leaning(-0.12F * strike, 0.9F, 1 + 0.02F * to_and_fro + 0.5F * strike, tool.model);
    }
    case Stroke::kShoot:
      return braced(leaning(0, 1.55F - 0.7F * raised(seconds, 0.4F), kTurn / 4, tool.model));
    case Stroke::kThrust:
      return braced(leaning(0.35F - 0.4F * up, 0.9F, 0.95F - 0.6F * up, tool.model));
    case Stroke::kKnead:
      break;
  }
  return leaning(0.25F, 1.2F + 0.45F * to_and_fro, 1.2F - 0.45F * to_and_fro);
}

/// What someone takes along to their task, and works with there.
HandTool tool_for(const Setting& setting, const Content& content, const Activity& activity) {
  switch (activity.action) {
    case Action::kHarvest:
      if (!activity.resource || content.resources[*activity.resource].harvest.regrows > 0) {
        return {};
      }
      return content.resources[*activity.resource].is_tree() ? setting.stock.axe
                                                             : setting.stock.pick;
    case Action::kPlant:
    case Action::kDig:
      return setting.stock.hoe;
    case Action::kReap:
      return {&setting.stock.sickle, Stroke::kSaw};
    case Action::kBuild:
    case Action::kDismantle:
      return setting.stock.mallet;
    case Action::kHunt:
    case Action::kCraft:
    case Action::kSow:
    case Action::kWatch:
    case Action::kFight:
    case Action::kReturn:
      return activity.trade ? setting.models[*activity.trade] : HandTool{};
    default:
      return {};
  }
}

Pose sitting(float seat_m, float lean, float legs) {
  return {.lean = lean,
          .lift_m = kHipsOverASeatM - kHipHeight,
          .seat_m = seat_m,
          .limb_angles = {legs, legs - 0.12F, 0.5F, 0.5F}};
}

/// The left hand does the talking, as the right may hold a mug.
Pose by_the_fire(const Setting& setting, const Figure& figure, Tick tick, float seconds) {
  constexpr float kLegsOverALog = 0.95F;
  Pose pose = fire_place(figure.fire_place).seated ? sitting(kSeatHeightM, 0.03F, kLegsOverALog)
                                                   : at_ease(seconds);
  if (figure.talk.is_shaking_hands(tick)) {
    pose.lean = 0.14F;
    // By the world's clock, which the two hands share.
    pose.limb_angles.w = 1.35F + (tick / 2 % 2 == 0 ? 0.15F : -0.15F);
    return pose;
  }
  const bool speaking = figure.talk.is_speaking(tick);
  if (speaking) {
    pose.limb_angles.z = 1.3F + 0.35F * std::sin(4.5F * seconds) + 0.25F * std::sin(1.9F * seconds);
    pose.limb_angles.w = 0.75F + 0.3F * std::sin(3.1F * seconds);
    pose.lean += 0.03F * std::sin(4.5F * seconds);
  } else if (figure.talk.with) {
    pose.lean +=
        0.06F * (1 + std::sin(9 * seconds)) * glm::smoothstep(0.2F, 0.6F, std::sin(2 * seconds));
  } else {
    pose.limb_angles.z = glm::mix(pose.limb_angles.z, 1.35F, now_and_then(seconds, 17));
  }
  if (figure.has_mug) {
    const float sip = speaking ? 0 : now_and_then(seconds, 8);
    pose.held = &setting.stock.mug;
    pose.limb_angles.w = 1.3F + 0.75F * sip;
    pose.lean -= 0.12F * sip;
  }
  return pose;
}

Pose acting(const Activity& activity, const HandTool& tool, float seconds) {
  const float breath = std::sin(1.7F * seconds);
  switch (activity.action) {
    case Action::kHarvest:
    case Action::kPlant:
    case Action::kDig:
    case Action::kHunt:
    case Action::kCraft:
    case Action::kSow:
    case Action::kFight:
    case Action::kBuild:
    case Action::kDismantle:
      return working_with(tool, seconds);
    case Action::kReap:
      return braced(leaning(0.5F, 1.2F, 0.55F + 0.9F * raised(seconds, 1.2F), tool.model));
    case Action::kWatch:
      return leaning(0.015F * breath, 0, 1.75F, tool.model);
    case Action::kPickUp:
    case Action::kPutDown:
    case Action::kBorrow:
    case Action::kReturn:
    case Action::kDrawDrink:
      return leaning(0.5F, 1, 1);
    case Action::kEat:
      return leaning(0.04F, 0.9F, 1.5F + 0.6F * std::sin(3 * seconds));
    case Action::kDress:
      return leaning(-0.05F, 2.5F + 0.4F * std::sin(5 * seconds),
                     2.5F - 0.4F * std::sin(5 * seconds));
    case Action::kSleep:
      // Curled up on one side.
      return {.lean = 0.3F,
              .roll = kTurn / 4 - 0.08F,
              .lift_m = 0.16F + 0.008F * breath,
              .limb_angles = {1.2F, 0.9F, 1.9F, 1.5F}};
    case Action::kSitUnderTree:
      return sitting(0, -0.22F + 0.012F * breath, 1.3F);
    case Action::kFlee:
      return leaning(0.3F + 0.02F * std::sin(20 * seconds), 2.4F, 2.4F);
    case Action::kStroll:
      return leaning(-0.07F + 0.015F * breath, -0.45F, -0.45F);
    case Action::kSitByFire:
    case Action::kStayIn:
    case Action::kWait:
    case Action::kAwaitWork:
    case Action::kIdle:
    case Action::kNone:
      break;
  }
  return at_ease(seconds);
}

Pose on_the_way(Action action, const HandTool& tool, float seconds) {
  constexpr float kStrolling = 0.75F;
  constexpr float kRunning = 1.45F;
  if (action == Action::kStroll) {
    Pose pose = walking(seconds, kStrolling);
    pose.limb_angles.z = pose.limb_angles.w = -0.45F;
    return pose;
  }
  Pose pose = walking(seconds, action == Action::kFlee || action == Action::kFight ? kRunning : 1);
  if (tool.model != nullptr) {
    // Swung freely, a long tool would go into the ground.
    pose.held = tool.model;
    pose.limb_angles.w = kArmsOutInFront + 0.2F * pose.limb_angles.w;
  }
  return pose;
}

}  // namespace

Pose Pose::towards(const Pose& goal, float share) const {
  const auto mixed = [&](auto part) { return glm::mix(this->*part, goal.*part, share); };
  return {mixed(&Pose::lean),   mixed(&Pose::roll),        mixed(&Pose::lift_m),
          mixed(&Pose::seat_m), mixed(&Pose::limb_angles), goal.held};
}

Pose pose_of(const Setting& setting, const WorldView& view, const Figure& figure, float seconds,
             bool stepping) {
  const Activity& activity = figure.activity;
  const HandTool tool = tool_for(setting, *view.content, activity);
  const bool moving = stepping || is_on_the_move(figure.path);
  if (!moving && !activity.walking) {
    return activity.action == Action::kSitByFire ? by_the_fire(setting, figure, view.tick, seconds)
                                                 : acting(activity, tool, seconds);
  }
  Pose pose = moving ? on_the_way(activity.action, tool, seconds) : at_ease(seconds);
  if (figure.load.amount > 0) {
    pose.limb_angles.z = pose.limb_angles.w = kArmsOutInFront;
    pose.held = nullptr;
  }
  return pose;
}

}  // namespace inglewold
