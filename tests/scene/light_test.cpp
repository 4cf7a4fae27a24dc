#include <set>

#include "art/clouds.hpp"
#include "core/folders.hpp"
#include "scene/diorama.hpp"
#include "scene/light_budget.hpp"
#include "scene/scene.hpp"
#include "support/camp.hpp"

namespace inglewold {
namespace {

TEST(DioramaScene, HasItsCastItsLampsAndCascadesThatTakeTurns) {
  const ModelLibrary library;
  WorldView real;
  update_view(new_camp(1, 64), real);
  real.tick = 17 * kTicksPerHour;
  const WorldView view = stage_diorama(real);
  Quality quality = load_quality(data_folder() / "quality.toml", "high");
  quality.tree_distance_m = 100;
  quality.detail = 0.5F;
  Scene scene(view, library, load_look(data_folder() / "looks/storybook.toml"), quality);
  scene.give(individual_of(view.figures.at(0)), diorama_fox());
  const Camera camera(diorama_pose(scene.setting().landscape), 16.0F / 9);
  const auto redrawn_at = [&](int ticks_later) {
    std::string which;
    for (const ShadowCascade& cascade :
         scene.describe(view, view.tick + ticks_later, camera, {}).shadows) {
      which += cascade.redraw ? 'x' : '.';
    }
    return which;
  };
  EXPECT_EQ(redrawn_at(0), "xxx..");
  EXPECT_EQ(redrawn_at(0), ".....");
  std::set<std::string> turns;
  for (int frame = 1; frame <= 9; ++frame) {
    turns.insert(redrawn_at(100 * frame));
  }
  EXPECT_THAT(turns, testing::UnorderedElementsAre(".....", "x....", ".x...", "..x.."));

  const Frame& frame = scene.describe(view, view.tick, camera, {});
  EXPECT_GE(frame.lights.size(), 3U);
  for (const char* name :
       {"oak", "spruce", "cottage", "head.fox", "logs", "boulder", "campfire", "flowers"}) {
    EXPECT_TRUE(std::ranges::any_of(library[name].variants, [&](const std::vector<MeshId>& levels) {
      return std::ranges::any_of(levels, [&](MeshId mesh) { return !frame.models[mesh].empty(); });
    })) << name;
  }
}

TEST(LightBudget, KeepsTheNearestAndDimsTheLast) {
  Frame frame;
  for (int away_m = 100; away_m > 0; --away_m) {
    frame.lights.push_back({{away_m, 0, 0}, 5, Colour(1)});
  }
  keep_lights_within(20, frame);
  std::ranges::sort(frame.lights, {}, [](const PointLight& light) { return light.position.x; });
  ASSERT_EQ(frame.lights.size(), 20U);
  EXPECT_EQ(frame.lights.back().position.x, 20);
  EXPECT_EQ(frame.lights.front().colour.r, 1);
  EXPECT_LT(frame.lights.back().colour.r, 0.2);
}

TEST(CloudPanorama, ItsEndsMeetAsAnyTwoColumnsDo) {
  const Image clouds = paint_cloud_panorama(1024);
  const auto step_after = [&](int column) {
    int step = 0;
    for (int row = 0; row < clouds.size().y; ++row) {
      step += std::abs(clouds[{column, row}].a - clouds[{(column + 1) % 1024, row}].a);
    }
    return step;
  };
  int steepest = 0;
  for (int column = 0; column < 1023; ++column) {
    steepest = std::max(steepest, step_after(column));
  }
  EXPECT_GT(steepest, 0);
  EXPECT_LE(step_after(1023), steepest);
}

}  // namespace
}  // namespace inglewold
