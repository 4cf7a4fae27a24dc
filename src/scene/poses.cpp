#include "scene/poses.hpp"

#include "art/folk.hpp"

namespace inglewold {
namespace {

constexpr float kArmsOutInFront = 1.15F;

/// Legs stay upright under a body that leans.
Pose leaning(float lean, float left_arm, float right_arm, HandTool tool = HandTool::kNone) {
  return {.lean = lean, .limb_angles = {lean, lean, left_arm, right_arm}, .tool = tool};
}

Pose walking(float seconds) {
  constexpr float kStridesPerSecond = 2;
  const float swing = std::sin(kTurn * kStridesPerSecond * seconds);
  return {.lean = 0.08F,
          .lift_m = 0.04F * (1 - std::abs(swing)),
          .limb_angles = glm::vec4(0.7F, -0.7F, -0.55F, 0.55F) * swing};
}

/// 0 with the tool at its work and 1 with it raised: slowly up, and quickly down.
float stroke(float seconds, float strokes_per_second) {
  const float phase = glm::fract(seconds * strokes_per_second);
  return glm::smoothstep(0.1F, 0.75F, phase) - glm::smoothstep(0.85F, 1.0F, phase);
}

Pose sitting(float seconds) {
  constexpr float kLegsOut = 1.5F;
  const float talking = glm::smoothstep(0.4F, 0.8F, std::sin(0.5F * seconds));
  return {.lean = 0.06F,
          .lift_m = 0.12F - kHipHeight,
          .limb_angles = {kLegsOut, kLegsOut - 0.08F, 0.5F,
                          0.5F + talking * (0.8F + 0.3F * std::sin(5 * seconds))}};
}

Pose acting(const Activity& activity, const Content& content, float seconds) {
  const float breath = std::sin(1.7F * seconds);
  switch (activity.action) {
    case Action::kHarvest:
      if (activity.resource && content.resources[*activity.resource].is_tree()) {
        const float raised = stroke(seconds, 0.9F);
        return leaning(0.22F - 0.32F * raised, 0.9F + 1.5F * raised, 0.75F + 1.9F * raised,
                       HandTool::kAxe);
      }
      return leaning(0.25F, 1.2F + 0.45F * std::sin(4 * seconds),
                     1.2F - 0.45F * std::sin(4 * seconds));
    case Action::kBuild:
    case Action::kDismantle:
      return leaning(0.14F, 0.9F, 0.8F + 1.3F * stroke(seconds, 1.8F), HandTool::kMallet);
    case Action::kPickUp:
    case Action::kPutDown:
      return leaning(0.5F, 1, 1);
    case Action::kEat:
      return leaning(0.04F, 0.9F, 1.5F + 0.6F * std::sin(3 * seconds));
    case Action::kSleep:
      // Curled up on one side.
      return {.lean = 0.3F,
              .roll = kTurn / 4 - 0.08F,
              .lift_m = 0.16F + 0.008F * breath,
              .limb_angles = {1.2F, 0.9F, 1.9F, 1.5F}};
    case Action::kSitByFire:
      return sitting(seconds);
    case Action::kNone:
    case Action::kIdle:
      break;
  }
  return leaning(0.015F * breath, 0.08F * breath, -0.06F * breath);
}

}  // namespace

Pose pose_of(const Figure& figure, const Content& content, float seconds) {
  const bool on_the_move = figure.path[1].tile != figure.path[2].tile;
  Pose pose = on_the_move ? walking(seconds)
                          : acting(figure.activity.walking ? Activity{} : figure.activity, content,
                                   seconds);
  if (figure.load.amount > 0 && figure.activity.walking) {
    pose.limb_angles.z = kArmsOutInFront;
    pose.limb_angles.w = kArmsOutInFront;
  }
  return pose;
}

}  // namespace inglewold
