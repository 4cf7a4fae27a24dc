#pragma once

#include <glm/gtc/quaternion.hpp>

#include "art/skin.hpp"

namespace inglewold {

/// A parent comes before its children. A villager faces +Z, and their left is +X.
enum class Bone : std::uint8_t {
  kHips,
  kBelly,
  kChest,
  kHead,
  kEyes,
  kJaw,
  kLeftEar,
  kRightEar,
  kTail,
  kTailTip,
  kLeftArm,
  kLeftForearm,
  kLeftHand,
  kRightArm,
  kRightForearm,
  kRightHand,
  kLeftThigh,
  kLeftShin,
  kLeftFoot,
  kRightThigh,
  kRightShin,
  kRightFoot,
  kSkirtFront,  ///< These four follow the legs. Their turns in a pose are ignored.
  kSkirtBack,
  kSkirtLeft,
  kSkirtRight
};
inline constexpr int kFolkBones = 26;

/// Tools are made in a hand that hangs, with their shafts pointing this far below level.
inline constexpr float kToolDroop = kTurn / 12;

/// Somebody's shape weights. Each runs from -1 to 1, and the parts are made at 0.
struct Build {
  float head = 0;
  float legs = 0;
  float arms = 0;
  float stoutness = 0;
  float ears = 0;
  float tail = 0;

  bool operator==(const Build&) const = default;
};

struct FolkPose {
  FolkPose() { turns.fill(glm::quat(1, 0, 0, 0)); }

  glm::quat& operator[](Bone bone) { return turns[static_cast<int>(bone)]; }
  [[nodiscard]] FolkPose towards(const FolkPose& goal, float share) const;

  std::array<glm::quat, kFolkBones> turns{};  ///< Each about its joint, on top of its parent's.
  glm::vec3 hips_moved{0};
  float eyes_shut = 0;
};

/// Where a bone turns, as the parts are made.
glm::vec3 joint_of(Bone bone);

/// Where it does on somebody who stands as the parts are made.
glm::vec3 joint_of(Bone bone, const Build& build);

/// A build stretches each bone's own vertices, and moves its children without stretching them.
BonePalette palette_of(const FolkPose& pose, const Build& build);

/// For the body and all that is worn above the waist, so that no layer can pass through another.
Binding binding_on_the_trunk(const glm::vec3& position);

}  // namespace inglewold
