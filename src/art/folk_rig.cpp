#include "art/folk_rig.hpp"

#include <glm/ext/matrix_transform.hpp>

#include "art/folk_skirt.hpp"

namespace inglewold {
namespace {

struct BoneAtRest {
  Bone parent;
  glm::vec3 joint;
};

constexpr std::array<BoneAtRest, kFolkBones> kFolkSkeleton{{
    {Bone::kHips, {0, 0.42F, 0}},
    {Bone::kHips, {0, 0.52F, 0}},
    {Bone::kBelly, {0, 0.68F, 0}},
    {Bone::kChest, {0, 0.9F, 0}},
    {Bone::kHead, {0, 1.15F, 0.2F}},
    {Bone::kHead, {0, 1.02F, 0.1F}},
    {Bone::kHead, {0.13F, 1.27F, -0.02F}},
    {Bone::kHead, {-0.13F, 1.27F, -0.02F}},
    {Bone::kHips, {0, 0.42F, -0.17F}},
    {Bone::kTail, {0, 0.5F, -0.46F}},
    {Bone::kChest, {0.18F, 0.8F, 0}},
    {Bone::kLeftArm, {0.255F, 0.645F, -0.01F}},
    {Bone::kLeftForearm, {0.3F, 0.46F, 0.04F}},
    {Bone::kChest, {-0.18F, 0.8F, 0}},
    {Bone::kRightArm, {-0.255F, 0.645F, -0.01F}},
    {Bone::kRightForearm, {-0.3F, 0.46F, 0.04F}},
    {Bone::kHips, {0.1F, 0.42F, 0}},
    {Bone::kLeftThigh, {0.1F, 0.25F, 0.01F}},
    {Bone::kLeftShin, {0.1F, 0.08F, -0.01F}},
    {Bone::kHips, {-0.1F, 0.42F, 0}},
    {Bone::kRightThigh, {-0.1F, 0.25F, 0.01F}},
    {Bone::kRightShin, {-0.1F, 0.08F, -0.01F}},
    {Bone::kHips, {0, kWaistM, 0}},
    {Bone::kHips, {0, kWaistM, 0}},
    {Bone::kHips, {0, kWaistM, 0}},
    {Bone::kHips, {0, kWaistM, 0}},
}};

glm::vec3 stretch_of(Bone bone, const Build& build) {
  using enum Bone;
  const auto wide = [&](float across, float deep) {
    return glm::vec3(1 + across * build.stoutness, 1, 1 + deep * build.stoutness);
  };
  const float head = 1 + 0.14F * build.head;
  switch (bone) {
    case kHips:
      return wide(0.2F, 0.22F);
    case kBelly:
      return wide(0.24F, 0.32F);
    case kChest:
      return wide(0.2F, 0.18F);
    case kHead:
    case kEyes:
    case kJaw:
      return glm::vec3(head);
    case kLeftEar:
    case kRightEar:
      return glm::vec3(head * (1 + 0.22F * build.ears));
    case kTail:
    case kTailTip:
      return glm::vec3(1 + 0.25F * build.tail);
    case kLeftArm:
    case kLeftForearm:
    case kRightArm:
    case kRightForearm:
      return glm::vec3(1 + 0.12F * build.arms);
    case kLeftThigh:
    case kLeftShin:
    case kRightThigh:
    case kRightShin:
      return wide(0.2F, 0.2F) + kUp * (0.22F * build.legs);
    default:
      return glm::vec3(1);
  }
}

/// From its parent's joint. The hips stand as high as the legs put them.
glm::vec3 offset_of(Bone bone, const Build& build) {
  const auto& [parent, joint] = kFolkSkeleton[static_cast<int>(bone)];
  if (bone == Bone::kHips) {
    const float leg_m = joint.y - joint_of(Bone::kLeftFoot).y;
    return joint + kUp * (leg_m * (stretch_of(Bone::kLeftShin, build).y - 1));
  }
  return (joint - joint_of(parent)) * stretch_of(parent, build);
}

}  // namespace

FolkPose FolkPose::towards(const FolkPose& goal, float share) const {
  FolkPose between;
  for (int bone = 0; bone < kFolkBones; ++bone) {
    between.turns[bone] = glm::slerp(turns[bone], goal.turns[bone], share);
  }
  between.hips_moved = glm::mix(hips_moved, goal.hips_moved, share);
  between.eyes_shut = glm::mix(eyes_shut, goal.eyes_shut, share);
  return between;
}

glm::vec3 joint_of(Bone bone) {
  return kFolkSkeleton[static_cast<int>(bone)].joint;
}

glm::vec3 joint_of(Bone bone, const Build& build) {
  glm::vec3 joint = offset_of(Bone::kHips, build);
  for (; bone != Bone::kHips; bone = kFolkSkeleton[static_cast<int>(bone)].parent) {
    joint += offset_of(bone, build);
  }
  return joint;
}

BonePalette palette_of(const FolkPose& pose, const Build& build) {
  std::array<glm::mat4, kFolkBones> frames{};
  BonePalette palette{};
  for (int number = 0; number < static_cast<int>(Bone::kSkirtFront); ++number) {
    const auto bone = static_cast<Bone>(number);
    const auto& [parent, joint] = kFolkSkeleton[number];
    const glm::mat4 base = bone == Bone::kHips ? glm::translate(glm::mat4(1), pose.hips_moved)
                                               : frames[static_cast<int>(parent)];
    frames[number] =
        glm::translate(base, offset_of(bone, build)) * glm::mat4_cast(pose.turns[number]);
    glm::vec3 stretch = stretch_of(bone, build);
    stretch.y *= bone == Bone::kEyes ? 1 - 0.88F * pose.eyes_shut : 1;
    palette[number] = glm::translate(glm::scale(frames[number], stretch), -joint);
  }
  drape_skirt(palette);
  return palette;
}

Binding binding_on_the_trunk(const glm::vec3& position) {
  constexpr float kNavelM = 0.57F;
  return position.y < kNavelM
             ? bound_to(Bone::kHips, Bone::kBelly, glm::smoothstep(0.38F, kNavelM, position.y))
             : bound_to(Bone::kBelly, Bone::kChest, glm::smoothstep(kNavelM, 0.78F, position.y));
}

}  // namespace inglewold
