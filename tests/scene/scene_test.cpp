#include "scene/scene.hpp"

#include "perf/memory.hpp"
#include "scene/named_views.hpp"
#include "scene_of_a_field.hpp"
#include "support/scratch.hpp"

namespace inglewold {
namespace {

using testing::HasSubstr;

TEST_F(SceneOfAField, TreesHutsFolkAndGroundAllGetCoarserWithDistance) {
  field.plant("oak", kMiddle + Tile{-2, -2});
  field.finished("hut", kMiddle + Tile{0, -3});
  const Frame& near = seen_from(16);
  EXPECT_EQ(near.detailed_figures, 1);
  for (const char* model : {"oak", "hut"}) {
    EXPECT_THAT(
        level_in(near, model),
        testing::AllOf(testing::Ge(0), testing::Le(library[model].first_level_without_cards + 1)))
        << model;
  }
  EXPECT_EQ(near.ground.front().size_m, kChunkSizeM);
  const Frame& far = seen_from(260);
  for (const char* model : {"oak", "hut", "villager"}) {
    EXPECT_EQ(level_in(far, model), library[model].variants[0].size() - 1) << model;
  }
  EXPECT_GT(far.coarse_ground.at(0).size_m, kChunkSizeM);
  EXPECT_EQ(far.figures, 1);
  EXPECT_EQ(far.detailed_figures, 0);
}

TEST_F(SceneOfAField, FollowsTheWorldAndRedoesOnlyWhatChanged) {
  const Tile bush = kMiddle + Tile{-3, 0};
  field.plant("berry_bush", bush);
  EXPECT_GE(level_in(seen_from(25), "bush.ripe"), 0);
  for (int frame = 0; frame < 8; ++frame) {
    seen_from(25);
  }
  const std::uint64_t allocations = allocation_count();
  const Frame& steady = seen_from(25);
  EXPECT_EQ(allocation_count(), allocations);
  EXPECT_TRUE(steady.page_uploads.empty());
  EXPECT_FALSE(steady.shadows[0].redraw);

  field.order(LayRoad{kMiddle, kMiddle + Tile{3, 0}});
  field.run(kTicksPerHour);
  const Frame& later = seen_from(25);
  EXPECT_FALSE(later.page_uploads.empty());
  EXPECT_TRUE(std::ranges::any_of(later.shadows, &ShadowCascade::redraw));
  EXPECT_EQ(level_in(later, "bush.ripe"), -1);
}

TEST_F(SceneOfAField, PicksATreeByItsCrownAHutByItsRoofAndAPersonByTheirChest) {
  const Tile tree = kMiddle + Tile{-6, 0};
  field.plant("oak", tree);
  const BuildingId hut = field.finished("hut", kMiddle + Tile{0, -5});
  seen_from(40);
  const Landscape& landscape = scene.setting().landscape;
  const Pick crown = pick_at(landscape.point_at(place_of_resource(tree)) + kUp * 5.5F);
  EXPECT_EQ(crown.tree, tree);
  EXPECT_NE(crown.ground, tree);
  EXPECT_EQ(pick_at(landscape.point_at(centre_of(kMiddle + Tile{1, -4})) + kUp * 3.0F)
                .building.value_or(BuildingView{})
                .id,
            hut);
  EXPECT_EQ(
      pick_at(landscape.point_at(scene.figures().place_of_figure(view.figures[0])) + kUp).person,
      field.settler());
  const Pick grass = pick_at(landscape.point_at(centre_of(kMiddle + Tile{3, 4})));
  EXPECT_EQ(grass.ground, (kMiddle + Tile{3, 4}));
  EXPECT_FALSE(grass.tree || grass.building || grass.person);
}

TEST(Figures, AWalkerMovesWithoutJumpsFromTickToTick) {
  Field field(1);
  field.plant("oak", {9, 17});
  field.finished("hut", {24, 26});
  field.order(MarkTrees{TileRect::around({9, 17}, 0)});
  WorldView view;
  glm::vec2 last = centre_of(field.person().tile);
  for (int tick = 0; tick < 400; ++tick) {
    field.run(1);
    update_view(field.world, view);
    for (const double share : {0.0, 0.5}) {
      const glm::vec2 place = place_on_path(view.figures[0].path, view.tick + share);
      ASSERT_LT(glm::distance(std::exchange(last, place), place), 0.25) << tick;
    }
  }
  EXPECT_LT(glm::distance(last, centre_of(Tile{9, 17})), 3);
}

TEST(Views, TheEyeStaysAboveTheGroundAndBadViewsAreRefused) {
  const Land valley = generate_valley(2, 128);
  const Landscape landscape(valley);
  for (int step = 0; step < 60; ++step) {
    const Orbit wild{centre_of(valley.camp()), static_cast<float>(step), -1,
                     5.0F * static_cast<float>(step)};
    const glm::vec3 eye = wild.limited(landscape).pose(landscape).eye;
    ASSERT_GT(eye.y, landscape.height_at(place_of(eye)) + 1);
  }
  const Setting setting({.content = game_content(), .land = valley}, scene_library());
  const auto refusal = [&](const char* text, const Land& land) {
    return refusal_of([&] { return parse_view("--view", text, WorldView{.land = land}, setting); });
  };
  EXPECT_EQ(parse_view("--view", "1,2,3,4,5,6,70", WorldView{.land = valley}, setting).fov_degrees,
            70);
  EXPECT_THAT(refusal("overveiw", valley), HasSubstr("did you mean \"overview\""));
  EXPECT_THAT(refusal("pond", flat_land()), HasSubstr("has no \"pond\""));
  EXPECT_THAT(refusal("1,2,3,4,5,nan", valley), HasSubstr("is not a pose"));
  EXPECT_THAT(refusal("1,2,3,1,2,3", valley), HasSubstr("apart from its target"));
}

}  // namespace
}  // namespace inglewold
