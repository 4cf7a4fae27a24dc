#include <gtest/gtest.h>

#include <algorithm>
#include <tuple>

#include "art/beast_clips.hpp"
#include "art/beast_rig.hpp"

namespace inglewold {
namespace {

struct BeastPaces {
  const char* name;
  Beast beast;
  float walking;
  float running;
};

class EveryBeast : public testing::TestWithParam<BeastPaces> {
 protected:
  static Beast beast() { return GetParam().beast; }

  static const std::vector<Mesh>& levels() {
    static const std::array kMade{make_beast(Beast::kDeer), make_beast(Beast::kHare),
                                  make_beast(Beast::kSheep), make_beast(Beast::kWolf)};
    return kMade.at(static_cast<std::size_t>(beast()));
  }

  static glm::vec3 carried(const BeastCue& cue, BeastBone bone, const glm::vec3& point) {
    return palette_of(beast(), cue).at(static_cast<std::size_t>(bone)) * glm::vec4(point, 1);
  }

  static glm::vec3 toe(const BeastCue& cue, BeastLeg leg) {
    return carried(cue, bone_of(leg, BeastLegPart::kFoot), rig_of(beast()).joints_of(leg).toe);
  }

  static glm::vec3 nose(const BeastCue& cue) {
    return carried(cue, BeastBone::kHead, rig_of(beast()).nose);
  }

  static std::vector<Vertex> posed(const BeastCue& cue, int level) {
    return posed_mesh(levels().at(level), palette_of(beast(), cue)).vertices;
  }

  static float lowest_m(const BeastCue& cue) {
    return std::ranges::min(posed(cue, 0), {},
                            [](const Vertex& vertex) { return vertex.position.y; })
        .position.y;
  }

  static float furthest_moved_m(const BeastCue& from, const BeastCue& to) {
    const std::vector<Vertex> before = posed(from, 1);
    float furthest = 0;
    for (std::size_t index = 0; const Vertex& vertex : posed(to, 1)) {
      furthest = std::max(furthest, glm::distance(vertex.position, before[index++].position));
    }
    return furthest;
  }

  /// Each share is as often 0 or 1 as between.
  static BeastCue any_cue(Random& random) {
    const auto share = [&] { return std::clamp(random.uniform(-1.5F, 1.5F), 0.0F, 1.0F); };
    return {random.uniform(0.0F, 1500.0F),
            random.uniform(0.0F, 50.0F),
            std::max(0.0F, random.uniform(-0.3F, 1.2F)) * GetParam().running,
            share(),
            share(),
            share()};
  }
};

INSTANTIATE_TEST_SUITE_P(Art, EveryBeast,
                         testing::Values(BeastPaces{"Deer", Beast::kDeer, 0.9F, 5},
                                         BeastPaces{"Hare", Beast::kHare, 1.4F, 5},
                                         BeastPaces{"Sheep", Beast::kSheep, 0.67F, 2},
                                         BeastPaces{"Wolf", Beast::kWolf, 1.7F, 3.3F}),
                         [](const auto& paces) { return paces.param.name; });

TEST_P(EveryBeast, IsSkinnedAndWithinItsTriangles) {
  constexpr std::array kMostTriangles{2250, 460, 100};
  ASSERT_EQ(levels().size(), kMostTriangles.size());
  for (std::size_t level = 0; const Mesh& mesh : levels()) {
    EXPECT_LE(mesh.triangle_count(), kMostTriangles.at(level++));
    EXPECT_EQ(mesh.bindings.size(), mesh.vertices.size());
    EXPECT_TRUE(std::ranges::all_of(mesh.bindings, [](Binding binding) {
      return std::max(binding.bone, binding.other) < kMostBones;
    }));
    EXPECT_TRUE(std::ranges::all_of(mesh.vertices, [](const Vertex& vertex) {
      return vertex.dye_glow_limb_pivot == glm::u8vec4(0);
    }));
  }
}

TEST_P(EveryBeast, KeepsAPlantedFootWhereItIs) {
  constexpr int kSteps = 200;
  constexpr float kOnTheGroundM = 1e-5F;
  const auto [name, kind, walking, running] = GetParam();
  for (const float speed : {0.3F * walking, walking, (walking + running) / 2, running}) {
    const float step_m = stride_m(kind, speed) / kSteps;
    for (const BeastLeg leg : kBeastLegs) {
      int planted = 0;
      for (int step = 0; step < kSteps; ++step) {
        const glm::vec3 before = toe({3, index_share(step, kSteps), speed}, leg);
        const glm::vec3 after = toe({3.01F, index_share(step + 1, kSteps), speed}, leg);
        if (std::max(before.y, after.y) < kOnTheGroundM) {
          ++planted;
          ASSERT_LT(glm::distance(before, after + glm::vec3(0, 0, step_m)), 1e-4F) << speed;
        }
      }
      EXPECT_GT(planted, kSteps / 10) << speed;
      EXPECT_LT(planted, kSteps * 3 / 4) << speed;
    }
  }
}

TEST_P(EveryBeast, StandsSquareWhereverInItsStrideItStops) {
  EXPECT_GT(stride_m(beast(), 0), 0.1F);
  for (int step = 0; step < 10; ++step) {
    for (const BeastLeg leg : kBeastLegs) {
      const BeastCue stopped{.seconds = static_cast<float>(step), .strides = index_share(step, 10)};
      EXPECT_LT(glm::distance(toe(stopped, leg), rig_of(beast()).joints_of(leg).toe), 1e-4F);
    }
  }
}

TEST_P(EveryBeast, NeverGoesUnderTheGround) {
  Random random = Random::stream(1, "beasts");
  for (int trial = 0; trial < 400; ++trial) {
    const BeastCue cue = any_cue(random);
    ASSERT_GT(lowest_m(cue), -0.02F)
        << cue.seconds << " s, " << cue.strides << " strides at " << cue.speed_m_per_s
        << ", shares " << cue.grazing << ' ' << cue.biting << ' ' << cue.dead;
  }
}

/// Each input is swept in small steps, as a jump could hide between any two random samples.
TEST_P(EveryBeast, MovesContinuouslyWithEveryInput) {
  constexpr int kSteps = 300;
  Random random = Random::stream(2, "beasts");
  for (const auto& [input, from, to] :
       {std::tuple(&BeastCue::seconds, 1498.0F, 1499.5F),
        std::tuple(&BeastCue::strides, 0.0F, 1.05F),
        std::tuple(&BeastCue::speed_m_per_s, 0.0F, 0.5F),
        std::tuple(&BeastCue::speed_m_per_s, 0.5F, 5.0F),
        std::tuple(&BeastCue::grazing, 0.0F, 1.0F), std::tuple(&BeastCue::biting, 0.0F, 1.0F),
        std::tuple(&BeastCue::dead, 0.0F, 1.0F)}) {
    for (int trial = 0; trial < 3; ++trial) {
      BeastCue before = any_cue(random);
      before.dead *= index_share(trial, 2);
      BeastCue after = before;
      for (int step = 0; step < kSteps; ++step) {
        before.*input = glm::mix(from, to, index_share(step, kSteps));
        after.*input = glm::mix(from, to, index_share(step + 1, kSteps));
        ASSERT_LT(furthest_moved_m(before, after), 0.06F) << after.*input << " of " << to;
      }
    }
  }
}

TEST_P(EveryBeast, GrazesWithItsNoseInTheGrassAndLooksUpNowAndThen) {
  constexpr int kSeconds = 60;
  int down = 0;
  int up = 0;
  for (int second = 0; second < kSeconds; ++second) {
    const float height_m = nose({.seconds = static_cast<float>(second), .grazing = 1}).y;
    down += height_m < 0.12F ? 1 : 0;
    up += height_m > 0.8F * rig_of(beast()).nose.y ? 1 : 0;
  }
  EXPECT_GT(down, kSeconds / 2);
  EXPECT_GT(up, kSeconds / 10);
}

TEST_P(EveryBeast, LiesStillOnItsSideWhenDead) {
  const BeastCue dead{.dead = 1};
  const BeastRig& rig = rig_of(beast());
  EXPECT_NEAR(carried(dead, BeastBone::kHips, rig.waist).y, rig.half_width_m, 0.02F);
  EXPECT_LT(lowest_m(dead), 0.02F);
  EXPECT_LT(furthest_moved_m(dead, {7, 0.4F, 2, 1, 1, 1}), 1e-5F);
}

TEST(WolfBite, ReachesItsQuarry) {
  float furthest_m = 0;
  for (int step = 0; step < 100; ++step) {
    const BonePalette palette =
        palette_of(Beast::kWolf, {.seconds = index_share(step, 50), .biting = 1});
    const glm::mat4& head = palette.at(static_cast<std::size_t>(BeastBone::kHead));
    furthest_m = std::max(furthest_m, (head * glm::vec4(rig_of(Beast::kWolf).nose, 1)).z);
  }
  EXPECT_NEAR(furthest_m, 1.1F, 0.05F);
}

}  // namespace
}  // namespace inglewold
