#pragma once

#include "art/beasts.hpp"
#include "art/skin.hpp"

namespace inglewold {

/// The bones of the legs are in the order of BeastLeg and then of BeastLegPart.
enum class BeastBone : std::uint8_t {
  kHips,
  kChest,
  kNeck,
  kHead,
  kJaw,
  kLeftEar,
  kRightEar,
  kTail,
  kLeftForeUpper,
  kLeftForeLower,
  kLeftForeCannon,
  kLeftForeFoot,
  kRightForeUpper,
  kRightForeLower,
  kRightForeCannon,
  kRightForeFoot,
  kLeftHindUpper,
  kLeftHindLower,
  kLeftHindCannon,
  kLeftHindFoot,
  kRightHindUpper,
  kRightHindLower,
  kRightHindCannon,
  kRightHindFoot
};

enum class BeastLeg : std::uint8_t { kLeftFore, kRightFore, kLeftHind, kRightHind };
enum class BeastLegPart : std::uint8_t { kUpper, kLower, kCannon, kFoot };

inline constexpr std::array kBeastLegs{BeastLeg::kLeftFore, BeastLeg::kRightFore,
                                       BeastLeg::kLeftHind, BeastLeg::kRightHind};

constexpr BeastBone bone_of(BeastLeg leg, BeastLegPart part) {
  constexpr int kParts = 4;
  return static_cast<BeastBone>(static_cast<int>(BeastBone::kLeftForeUpper) +
                                kParts * static_cast<int>(leg) + static_cast<int>(part));
}
static_assert(static_cast<int>(bone_of(BeastLeg::kRightHind, BeastLegPart::kFoot)) < kMostBones);

constexpr bool is_fore(BeastLeg leg) {
  return leg < BeastLeg::kLeftHind;
}

/// 1 on the left, which is +X, and -1 on the right.
constexpr float flank_of(BeastLeg leg) {
  return leg == BeastLeg::kLeftFore || leg == BeastLeg::kLeftHind ? 1 : -1;
}

/// Named for a hind leg. In a fore leg they are the shoulder, the elbow and the wrist.
struct BeastLegJoints {
  glm::vec3 hip;
  glm::vec3 knee;
  glm::vec3 hock;
  glm::vec3 ankle;
  glm::vec3 toe;  ///< On the ground. The foot rolls over it.
};

/// Where an animal's joints are as it stands square. Pairs are given for the left side.
struct BeastRig {
  BeastLegJoints fore;
  BeastLegJoints hind;
  glm::vec3 waist;  ///< The spine bends here.
  glm::vec3 neck;
  glm::vec3 head;
  glm::vec3 jaw;
  glm::vec3 nose;
  glm::vec3 ear;
  glm::vec3 tail;
  float half_width_m = 0;  ///< How high its spine is when it lies on its side.

  [[nodiscard]] BeastLegJoints joints_of(BeastLeg leg) const;
  /// Lengths that should suit an animal of any size are shares of this.
  [[nodiscard]] float shoulder_height_m() const { return fore.hip.y; }
};

const BeastRig& rig_of(Beast beast);

}  // namespace inglewold
