#include "art/folk_skirt.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "art/appearance.hpp"
#include "art/folk_clips.hpp"
#include "art/folk_parts.hpp"

namespace inglewold {
namespace {

constexpr float kFiresideSeatM = 0.36F;
constexpr std::array<Build, 5> kSkirtedBuilds{{{},
                                               {.legs = -1, .stoutness = -1},
                                               {.legs = -1, .stoutness = 1},
                                               {.legs = 1, .stoutness = -1},
                                               {.legs = 1, .stoutness = 1}}};

/// Only the triangles that hang from the waist.
Mesh skirt_of_outfit(int outfit, Cut cut) {
  const Mesh whole = make_outfit(static_cast<Outfit>(outfit), cut);
  Mesh skirt = whole;
  skirt.indices.clear();
  for (std::size_t i = 0; i < whole.indices.size(); i += 3) {
    const std::span corners = std::span(whole.indices).subspan(i, 3);
    if (std::ranges::any_of(corners, [&](std::uint32_t corner) {
          return static_cast<Bone>(whole.bindings[corner].bone) >= Bone::kSkirtFront;
        })) {
      skirt.indices.insert(skirt.indices.end(), corners.begin(), corners.end());
    }
  }
  return skirt;
}

/// How far the worst point of a thigh or knee stands out through the cloth, as seen from its hip.
float thigh_through_skirt_m(const Mesh& body, const Mesh& skirt, const BonePalette& palette) {
  const Mesh legs = posed_mesh(body, palette);
  const Mesh cloth = posed_mesh(skirt, palette);
  float deepest = 0;
  for (std::size_t index = 0; const Binding& binding : body.bindings) {
    const glm::vec3 point = legs.vertices[index++].position;
    const auto bone = static_cast<Bone>(binding.other);
    if ((bone == Bone::kLeftThigh || bone == Bone::kRightThigh) && binding.other_share > 0) {
      const glm::vec3 hip = palette[binding.other] * glm::vec4(joint_of(bone), 1);
      deepest = std::max(deepest,
                         glm::distance(point, first_crossing(cloth, hip, point).value_or(point)));
    }
  }
  return deepest;
}

std::vector<Cue> cues_at_the_fireside() {
  std::vector<Cue> cues;
  for (float seconds = 0; const Clip clip : {Clip::kSit, Clip::kTalk, Clip::kListen}) {
    for (const float stoop : {0.0F, 0.3F, 1.0F}) {
      seconds += 2.3F;
      cues.push_back({.clip = clip,
                      .seconds = seconds,
                      .seat_m = kFiresideSeatM,
                      .looks_aside = std::sin(seconds),
                      .stoop = stoop});
    }
  }
  return cues;
}

void expect_thighs_under_every_skirt(const std::vector<Cue>& cues, float within_m = 0.004F) {
  const Cuts body = make_folk_body(Legwear::kBooted, Kin::kFox);
  for (int outfit = 0; outfit < std::ssize(choices_for(Slot::kOutfit)); ++outfit) {
    for (const Cut cut : {kNearCut, kMiddlingCut}) {
      const Mesh skirt = skirt_of_outfit(outfit, cut);
      for (const Build& build : kSkirtedBuilds) {
        float deepest = 0;
        for (const Cue& cue : cues) {
          deepest = std::max(
              deepest,
              thigh_through_skirt_m(body[cut], skirt, palette_of(pose_for(cue, build), build)));
        }
        EXPECT_LT(deepest, within_m)
            << choices_for(Slot::kOutfit)[outfit] << " at cut " << int{cut} << ", legs "
            << build.legs << ", stoutness " << build.stoutness;
      }
    }
  }
}

TEST(FolkSkirt, NoThighComesThroughOnASeat) {
  expect_thighs_under_every_skirt(cues_at_the_fireside());
}

TEST(FolkSkirt, NoThighComesThroughInAStride) {
  constexpr int kFrames = 6;
  std::vector<Cue> cues;
  for (int frame = 0; frame < kFrames; ++frame) {
    const float strides = index_share(frame, kFrames) / 2;
    cues.push_back({.clip = Clip::kWalk, .strides = strides, .speed_m_per_s = 2});
    cues.push_back({.clip = Clip::kRun, .strides = strides, .speed_m_per_s = 4});
  }
  expect_thighs_under_every_skirt(cues);
}

TEST(FolkSkirt, NoKneeComesThroughAtWork) {
  std::vector<Cue> cues{{.clip = Clip::kCarry, .lowered = 1}};
  for (const Clip clip : {Clip::kChop, Clip::kDig, Clip::kSow, Clip::kReap, Clip::kHammer,
                          Clip::kFish, Clip::kShoot, Clip::kStoop}) {
    cues.push_back({.clip = clip, .seconds = clip == Clip::kStoop ? 0.7F : 1.2F});
  }
  expect_thighs_under_every_skirt(cues, 0.012F);
}

TEST(FolkSkirt, ALongSkirtIsGatheredOnTheSeatAndStaysBelowTheWaist) {
  constexpr float kHalfSeatM = 0.18F;
  constexpr float kSinksM = 0.06F;
  constexpr float kKneeM = 0.3F;
  constexpr float kLapM = kFiresideSeatM + 0.17F;
  const Mesh skirt = skirt_of_outfit(static_cast<int>(Outfit::kDress), kNearCut);
  for (const Build& build : kSkirtedBuilds) {
    for (const Cue& cue : cues_at_the_fireside()) {
      const Mesh posed = posed_mesh(skirt, palette_of(pose_for(cue, build), build));
      for (const std::uint32_t index : skirt.indices) {
        const glm::vec3& point = posed.vertices[index].position;
        ASSERT_TRUE(std::abs(point.z) > kHalfSeatM || point.y > kFiresideSeatM - kSinksM)
            << point.y;
        ASSERT_TRUE(skirt.vertices[index].position.y > kKneeM || point.y < kLapM) << point.y;
      }
    }
  }
}

TEST(FolkSkirt, HangsAsItIsMadeOnSomebodyAtRest) {
  const Mesh skirt = skirt_of_outfit(static_cast<int>(Outfit::kDress), kNearCut);
  const Mesh posed = posed_mesh(skirt, palette_of(FolkPose{}, {}));
  for (const std::uint32_t index : skirt.indices) {
    ASSERT_LT(glm::distance(posed.vertices[index].position, skirt.vertices[index].position), 1e-4F);
  }
}

}  // namespace
}  // namespace inglewold
