#include "art/folk_clips.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "art/folk_stance.hpp"

namespace inglewold {
namespace {

constexpr std::array kGaitClips{Clip::kWalk, Clip::kRun, Clip::kStroll, Clip::kCarry};
constexpr float kLogTopM = 0.36F;

/// The plain build, and corners at which every pair of weights meets in every way.
std::vector<Build> extreme_folk_builds() {
  std::vector<Build> builds(1);
  for (const float legs : {-1.0F, 1.0F}) {
    for (const float arms : {-1.0F, 1.0F}) {
      for (const float stoutness : {-1.0F, 1.0F}) {
        builds.push_back({legs * arms * stoutness, legs, arms, stoutness, 1, 1});
      }
    }
  }
  return builds;
}

/// Where a point that is given from a bone's joint has gone.
glm::vec3 posed_point(const BonePalette& palette, Bone bone, const glm::vec3& offset = {}) {
  return palette[static_cast<int>(bone)] * glm::vec4(joint_of(bone) + offset, 1);
}

BonePalette palette_on_cue(const Cue& cue, const Build& build) {
  return palette_of(pose_for(cue, build), build);
}

Cue cue_at(Cue cue, float seconds, const Build& build) {
  cue.seconds += seconds;
  cue.strides = seconds * cue.speed_m_per_s / stride_m(cue.speed_m_per_s, build);
  return cue;
}

/// Each clip plainly, and then with all that can be added to it.
std::vector<Cue> cues_of_every_clip() {
  std::vector<Cue> cues;
  for (std::size_t number = 0; number < kClipNames.size(); ++number) {
    const auto clip = static_cast<Clip>(number);
    const bool from_the_start = clip == Clip::kDie || clip == Clip::kShakeHands;
    cues.push_back({.clip = clip, .speed_m_per_s = 2});
    cues.push_back({.clip = clip,
                    .seconds = from_the_start ? 0.0F : 1480.0F,
                    .speed_m_per_s = 1,
                    .seat_m = kLogTopM,
                    .holds_something = true,
                    .looks_aside = number % 2 == 0 ? 1.3F : -1.3F,
                    .stoop = 1});
  }
  return cues;
}

std::string_view clip_name_of(const Cue& cue) {
  return kClipNames.at(static_cast<std::size_t>(cue.clip));
}

TEST(FolkClips, APlantedFootStaysWhereItIs) {
  constexpr int kFrames = 120;
  for (const Build& build : extreme_folk_builds()) {
    for (const Clip clip : kGaitClips) {
      for (const float speed : {0.3F, 1.0F, 2.0F, 3.0F, 6.0F}) {
        const auto sole_at = [&](int frame, const glm::vec3& point) {
          const float strides = index_share(frame, kFrames);
          const float gone_m = strides * stride_m(speed, build);
          const Cue cue{clip, gone_m / speed, strides, speed};
          return posed_point(palette_on_cue(cue, build), Bone::kLeftFoot, point) +
                 glm::vec3(0, 0, gone_m);
        };
        int planted = 0;
        float slid_m = 0;
        for (int frame = 0; frame < kFrames; ++frame) {
          const glm::vec3 point = frame < kFrames / 10 ? mime::kHeel : mime::kToe;
          const glm::vec3 from = sole_at(frame, point);
          const glm::vec3 to = sole_at(frame + 1, point);
          if (std::max(from.y, to.y) < 1e-4F) {
            ++planted;
            slid_m += glm::distance(from, to);
          }
        }
        EXPECT_GT(planted, kFrames / 8) << clip_name_of({clip}) << " at " << speed;
        EXPECT_LT(slid_m, 0.002F) << clip_name_of({clip}) << " at " << speed;
      }
    }
  }
}

TEST(FolkClips, NoFootGoesUnderTheGround) {
  for (const Cue& cue : cues_of_every_clip()) {
    float lowest_m = 0;
    for (const Build& build : extreme_folk_builds()) {
      for (int frame = 0; frame < 60; ++frame) {
        const BonePalette palette =
            palette_on_cue(cue_at(cue, 3 * index_share(frame, 59), build), build);
        for (const Bone foot : {Bone::kLeftFoot, Bone::kRightFoot}) {
          lowest_m = std::min({lowest_m, posed_point(palette, foot, mime::kToe).y,
                               posed_point(palette, foot, mime::kHeel).y});
        }
      }
    }
    EXPECT_GT(lowest_m, -0.005F) << clip_name_of(cue);
  }
}

float greatest_turn_between(const FolkPose& from, const FolkPose& to) {
  float greatest = 0;
  for (int bone = 0; bone < kFolkBones; ++bone) {
    const glm::quat turn = glm::conjugate(from.turns.at(bone)) * to.turns.at(bone);
    greatest = std::max(greatest, 2 * glm::length(glm::vec3(turn.x, turn.y, turn.z)));
  }
  return greatest + 5 * glm::distance(from.hips_moved, to.hips_moved);
}

/// A quick move is halved when the time is, and a jump is not.
float jump_within(const Cue& cue, const Build& build, float from_s, float to_s) {
  constexpr float kTooSmallToSee = 0.08F;
  const float turn = greatest_turn_between(pose_for(cue_at(cue, from_s, build), build),
                                           pose_for(cue_at(cue, to_s, build), build));
  if (turn < kTooSmallToSee || !std::isfinite(turn)) {
    return std::isfinite(turn) ? 0 : turn;
  }
  const float middle_s = (from_s + to_s) / 2;
  return to_s - from_s < 0.001F
             ? turn
             : jump_within(cue, build, from_s, middle_s) + jump_within(cue, build, middle_s, to_s);
}

TEST(FolkClips, NoClipJumps) {
  constexpr float kFrameS = 0.05F;
  const std::vector<Build> builds = extreme_folk_builds();
  for (const Cue& cue : cues_of_every_clip()) {
    for (int frame = 0; frame < 320; ++frame) {
      const float from_s = kFrameS * static_cast<float>(frame);
      ASSERT_EQ(jump_within(cue, builds[frame % builds.size()], from_s, from_s + kFrameS), 0)
          << clip_name_of(cue) << " at " << cue.seconds + from_s;
    }
  }
}

TEST(FolkClips, HandsMeetWhateverTheBuildsAndPlaces) {
  for (const float seat_m : {0.0F, kLogTopM}) {
    for (const float bearing : {-1.3F, -0.6F, 0.0F, 0.6F, 1.3F}) {
      for (const float seconds : {0.5F, 0.8F, 1.3F, 1.9F}) {
        const Cue cue{.clip = Clip::kShakeHands,
                      .seconds = seconds,
                      .seat_m = seat_m,
                      .looks_aside = bearing,
                      .hands_meet = 0.55F * heading_vector(bearing) + 0.72F * kUp};
        const glm::vec3 other =
            posed_point(palette_on_cue({cue.clip, seconds}, {}), Bone::kRightHand);
        const glm::vec3 pump = other - Cue{}.hands_meet;
        EXPECT_LT(glm::length(pump), 0.05F);
        for (const Build& build : extreme_folk_builds()) {
          const glm::vec3 hand = posed_point(palette_on_cue(cue, build), Bone::kRightHand);
          EXPECT_LT(glm::distance(hand, cue.hands_meet + pump), 0.02F) << bearing << ' ' << seat_m;
        }
      }
    }
  }
}

struct ShaftInUse {
  Cue cue;
  float behind_m;
  float ahead_m;
  bool two_handed = false;
};

constexpr std::array<ShaftInUse, 11> kShaftsInUse{{
    {{Clip::kChop}, 0.08F, 0.64F, true},
    {{Clip::kDig}, 0.15F, 0.85F, true},
    {{Clip::kFish}, 0.15F, 1.55F, true},
    {{.clip = Clip::kFight, .holds_something = true}, 0.45F, 1.28F, true},
    {{Clip::kWatch}, 0.45F, 1.28F},
    {{Clip::kReap}, 0.08F, 0.49F},
    {{Clip::kHammer}, 0.08F, 0.45F},
    {{Clip::kSaw}, 0.06F, 0.66F},
    {{.clip = Clip::kWalk, .speed_m_per_s = 2, .holds_something = true}, 0.45F, 1.55F},
    {{.clip = Clip::kRun, .speed_m_per_s = 4, .holds_something = true}, 0.45F, 1.55F},
    {{.clip = Clip::kIdle, .holds_something = true, .stoop = 1}, 0.45F, 1.55F},
}};

/// Below 1 inside an ellipsoid that is carried by a bone.
float outside_of(const BonePalette& palette, Bone bone, const glm::vec3& centre,
                 const glm::vec3& radii, const glm::vec3& point) {
  const glm::vec3 as_made = glm::inverse(palette[static_cast<int>(bone)]) * glm::vec4(point, 1);
  return glm::length((as_made - centre) / radii);
}

float outside_the_head(const BonePalette& palette, const glm::vec3& point) {
  return outside_of(palette, Bone::kHead, {0, 1.11F, 0.06F}, {0.27F, 0.23F, 0.3F}, point);
}

float outside_the_belly(const BonePalette& palette, const glm::vec3& point) {
  return outside_of(palette, Bone::kBelly, {0, 0.55F, 0}, {0.21F, 0.35F, 0.21F}, point);
}

TEST(FolkClips, ToolsAreHeldClearOfHeadBellyAndGround) {
  for (const ShaftInUse& use : kShaftsInUse) {
    float head = 1;
    float belly = 1;
    float lowest_m = 0;
    float off_the_shaft_m = 0;
    for (const Build& build : extreme_folk_builds()) {
      for (int frame = 0; frame < 100; ++frame) {
        const BonePalette palette =
            palette_on_cue(cue_at(use.cue, 10 * index_share(frame, 99), build), build);
        const glm::mat4 tool = frame_of_the_tool(palette);
        const glm::vec3 grip = tool * glm::vec4(joint_of(Bone::kRightHand), 1);
        const glm::vec3 along = tool * glm::vec4(0, -0.5F, 0.866F, 0);
        for (int step = 0; step <= 16; ++step) {
          const glm::vec3 point =
              grip + along * glm::mix(-use.behind_m, use.ahead_m, index_share(step, 16));
          head = std::min(head, outside_the_head(palette, point));
          belly = std::min(belly, outside_the_belly(palette, point));
          lowest_m = std::min(lowest_m, point.y);
        }
        const glm::vec3 left = posed_point(palette, Bone::kLeftHand) - grip;
        off_the_shaft_m = std::max(off_the_shaft_m, glm::length(glm::cross(left, along)));
      }
    }
    SCOPED_TRACE(clip_name_of(use.cue));
    EXPECT_EQ(head, 1);
    EXPECT_EQ(belly, 1);
    EXPECT_EQ(lowest_m, 0);
    EXPECT_TRUE(!use.two_handed || off_the_shaft_m < 0.02F) << off_the_shaft_m;
  }
}

TEST(FolkClips, ABowstringClearsHeadAndBelly) {
  float head = 1;
  float belly = 1;
  for (const Build& build : extreme_folk_builds()) {
    for (int frame = 0; frame < 30; ++frame) {
      const BonePalette palette = palette_on_cue({Clip::kShoot, 3 * index_share(frame, 30)}, build);
      for (int step = -8; step <= 8; ++step) {
        const glm::vec3 point =
            posed_point(palette, Bone::kRightHand, {0, 0.17F, index_share(step, 16)});
        head = std::min(head, outside_the_head(palette, point));
        belly = std::min(belly, outside_the_belly(palette, point));
      }
    }
  }
  EXPECT_EQ(head, 1);
  EXPECT_EQ(belly, 1);
}

TEST(FolkClips, PawsStayOutOfHeadAndBelly) {
  for (const Cue& cue : cues_of_every_clip()) {
    float head = 1;
    float belly = 1;
    for (const Build& build : extreme_folk_builds()) {
      for (int frame = 0; frame < 60; ++frame) {
        const BonePalette palette =
            palette_on_cue(cue_at(cue, 13 * index_share(frame, 59), build), build);
        for (const Bone hand : {Bone::kLeftHand, Bone::kRightHand}) {
          head = std::min(head, outside_the_head(palette, posed_point(palette, hand)));
          belly = std::min(belly, outside_the_belly(palette, posed_point(palette, hand)));
        }
      }
    }
    EXPECT_EQ(head, 1) << clip_name_of(cue);
    EXPECT_EQ(belly, 1) << clip_name_of(cue);
  }
}

TEST(FolkClips, ALoadRidesOnTheBellyUnscaled) {
  const auto frame_for = [](float stoutness) {
    return frame_of_the_load(palette_on_cue({Clip::kCarry}, {.stoutness = stoutness}));
  };
  EXPECT_GT(frame_for(1)[3].z, frame_for(-1)[3].z + 0.1F);
  EXPECT_NEAR(glm::determinant(frame_for(1)), 1, 1e-4F);
}

TEST(FolkClips, TheDeadLieStillAfterTwoSeconds) {
  for (const Build& build : extreme_folk_builds()) {
    const FolkPose fallen = pose_for({Clip::kDie, 2}, build);
    EXPECT_LT(greatest_turn_between(fallen, pose_for({Clip::kDie, 900}, build)), 1e-3F);
    EXPECT_LT(posed_point(palette_of(fallen, build), Bone::kHead).y, 0.3F);
  }
}

}  // namespace
}  // namespace inglewold
