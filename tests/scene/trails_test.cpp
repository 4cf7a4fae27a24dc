#include "scene/trails.hpp"

#include "scene/footing.hpp"
#include "scene_of_a_field.hpp"

namespace inglewold {
namespace {

Quality quality_named(const char* name) {
  return load_quality(data_folder() / "quality.toml", name);
}

glm::vec4 pushes_at(const TrailField& field, glm::vec2 place) {
  const glm::ivec2 texel = glm::floor((place - field.corner) / TrailField::kTexelM);
  return glm::vec4(field.pushes[{texel.x, texel.y}]) / float{INT8_MAX};
}

bool is_untrodden(const TrailField& field) {
  return std::ranges::all_of(field.pushes.cells(),
                             [](const glm::i8vec4& push) { return push == glm::i8vec4(0); });
}

class TrailsInGrass : public testing::Test {
 protected:
  void after(double passed_s, std::vector<Tread> treads) {
    seconds += passed_s;
    if (trails.is_due(seconds, quality)) {
      trails.sample(treads, {0, 0}, seconds, quality);
    }
    trails.paint({0, 0}, field);
  }

  [[nodiscard]] float grass_at(float x, float z = 0.25F) const {
    return glm::length(glm::vec2(pushes_at(field, {x, z})));
  }

  Quality quality = quality_named("high");
  Trails trails;
  TrailField field;
  double seconds = 100;
};

TEST_F(TrailsInGrass, PartToEitherSideAndRecoverInEightSecondsButBushesSooner) {
  after(0.1, {{1, {-1.4F, 0}}});
  after(0.1, {{1, {1.4F, 0}}});
  EXPECT_GT(pushes_at(field, {0, 0.25F}).y, 0.7);
  EXPECT_LT(pushes_at(field, {0, -0.25F}).y, -0.7);
  EXPECT_EQ(grass_at(0, 1.25F), 0);
  EXPECT_GT(pushes_at(field, {0, 1.25F}).w, 0.5);
  after(4, {});
  EXPECT_NEAR(grass_at(0), 0.5, 0.05);
  EXPECT_EQ(pushes_at(field, {0, 1.25F}).w, 0);
  after(3, {});
  EXPECT_GT(grass_at(0), 0);
  after(1.01, {});
  EXPECT_TRUE(is_untrodden(field));
}

TEST_F(TrailsInGrass, AJumpAGapANewActorOrABridgeBeginsANewFootprint) {
  const auto joins = [&](const Tread& from, double passed_s, const Tread& to) {
    trails.clear();
    after(0.1, {from});
    after(passed_s, {to});
    EXPECT_GT(grass_at(to.place.x), 0.7);
    return grass_at(0.25F) > 0;
  };
  EXPECT_TRUE(joins({1, {-1.2F, 0}}, 0.49, {1, {1.75F, 0}}));
  EXPECT_FALSE(joins({1, {-1.3F, 0}}, 0.1, {1, {1.75F, 0}}));
  EXPECT_FALSE(joins({1, {-1.2F, 0}}, 0.51, {1, {1.75F, 0}}));
  EXPECT_FALSE(joins({1, {-1.2F, 0}}, 0.1, {2, {1.75F, 0}}));
  EXPECT_FALSE(joins({1, {-1.2F, 0}, true}, 0.1, {1, {1.75F, 0}}));
}

TEST_F(TrailsInGrass, EachQualityFollowsThePlayerAndTheNearestAtItsOwnRate) {
  for (const auto& [name, actors, interval_s] :
       {std::tuple("high", 8, 0.08), {"balanced", 4, 0.12}, {"low", 0, 0.0}}) {
    quality = quality_named(name);
    trails.clear();
    std::vector<Tread> treads{{Tread::kPlayer, {-30, 0}}};
    for (int other = 9; other > 0; --other) {
      treads.push_back({static_cast<std::uint64_t>(other), {3 * other, 0}});
    }
    after(1, treads);
    EXPECT_EQ(grass_at(-30) > 0, actors > 0) << name;
    for (int other = 1; other <= 9; ++other) {
      EXPECT_EQ(grass_at(static_cast<float>(3 * other)) > 0, other < actors) << name << other;
    }
    EXPECT_FALSE(trails.is_due(seconds + interval_s - 0.005, quality)) << name;
    EXPECT_EQ(trails.is_due(seconds + interval_s + 0.005, quality), actors > 0) << name;
  }
}

TEST_F(TrailsInGrass, StayWhereTheyWereTroddenWhenTheCameraMovesAndGoWhenTimeRunsBack) {
  after(0.1, {{1, {3, 0}}});
  const float trodden = grass_at(3);
  trails.paint({25.3F, -7.1F}, field);
  EXPECT_EQ(grass_at(3), trodden);
  after(-0.01, {});
  EXPECT_TRUE(is_untrodden(field));
}

TEST_F(SceneOfAField, TrailsGoAtACutOrAChangeOfQualityAndAreNoPartOfTheWorld) {
  const Quality high = quality_named("high");
  const std::uint64_t before = hash_of(static_cast<const State&>(field.world));
  scene.set_quality(high);
  EXPECT_GT(glm::length(
                pushes_at(seen_from(20).trails, scene.figures().place_of_figure(view.figures[0]))),
            0.5);
  EXPECT_EQ(hash_of(static_cast<const State&>(field.world)), before);

  const WorldView peopled = view;
  for (const bool by_a_cut : {true, false}) {
    view = peopled;
    ++view.tick;
    shown();
    view.figures[0].activity.indoors = true;
    ++view.tick;
    EXPECT_FALSE(is_untrodden(shown().trails));
    by_a_cut ? scene.cut() : scene.set_quality(high);
    EXPECT_TRUE(is_untrodden(shown().trails));
  }
}

TEST(Treads, FollowThePlayersBodyAndNotTheEyeButLeaveTheGrassUnderABridgeAlone) {
  const WorldView view = view_of(new_camp(1, 256));
  const Quality high = quality_named("high");
  const auto treads_at = [&](Tile tile, bool is_on_foot) {
    Scene scene(view, scene_library(), load_look(data_folder() / "looks/storybook.toml"), high);
    const glm::vec3 eye = floor_at(scene.setting(), view, centre_of(tile)) + kUp * 1.5F;
    scene.set_own_body(is_on_foot ? std::optional(OwnBody{eye - kUp * 1.5F}) : std::nullopt);
    const Frame& frame =
        scene.describe(view, view.tick, Camera({eye, eye + glm::vec3(1, 0, 0)}, 1), {});
    return pushes_at(frame.trails, centre_of(tile)) != glm::vec4(0);
  };
  const Tile lookout = view.land.find(LandmarkName::kLookout).value_or(Tile{});
  EXPECT_TRUE(treads_at(lookout, true));
  EXPECT_FALSE(treads_at(lookout, false));
  EXPECT_FALSE(treads_at(view.land.find(LandmarkName::kBridge).value_or(Tile{}), true));
}

}  // namespace
}  // namespace inglewold
