#include <fmt/core.h>

#include "core/folders.hpp"
#include "perf/benchmark_reader.hpp"
#include "render/offscreen_context.hpp"
#include "scene/named_views.hpp"
#include "scripted_game.hpp"

namespace inglewold {
namespace {

using LuaDirecting = Scripted;

TEST_F(LuaDirecting, TheExampleLeadsCameraLightAndScenes) {
  director = std::make_shared<Director>(true);
  const std::string source =
      read_scripts({data_folder() / "scripts/examples/postcards.lua"})[0].text;
  const OffscreenContext context;
  Playthrough pictured(new_camp(1, 64), {}, {.threads = 1}, {});
  Game shown_game(pictured, load_look(data_folder() / "looks/storybook.toml"),
                  load_quality(data_folder() / "quality.toml", "low"));
  shown_game.recorder().arm(scratch / "tour.jsonl", {});
  // The script's own game is run by hand, so that the test does not wait for a clock.
  const auto pass = [&](int seconds) {
    director->direct(shown_game, static_cast<float>(seconds));
    shown_game.recorder().add({});
    game->run(seconds * kTicksPerSecond);
  };
  start(source);
  const float far_m =
      named_view("", "overview", pictured.world().land, shown_game.setting()).distance_m;
  const float near_m = shown_game.orbit().distance_m;
  pass(1);
  EXPECT_NEAR(shown_game.orbit().distance_m, (near_m + far_m) / 2, 0.01);
  EXPECT_NEAR(shown_game.hour_of_the_light(), 6.5, 0.01);
  pass(1);
  EXPECT_NEAR(shown_game.orbit().distance_m, far_m, 0.01);
  for (int second = 2; second <= 15; ++second) {
    pass(1);
  }
  EXPECT_NEAR(shown_game.hour_of_the_light(), 6, 0.01);
  EXPECT_NE(shown_game.leaving().stage, Leaving{}.stage);
  shown_game.recorder().finish();
  std::string scenes;
  for (const BenchmarkScene& scene : read_benchmark(scratch / "tour.jsonl").scenes) {
    scenes += fmt::format("{}:{} ", scene.name, scene.frames);
  }
  EXPECT_EQ(scenes, "overview:3 street:3 campfire:3 ");

  start(
      "camera.hold({x = 1, y = 50, z = 3}, {x = 9, y = 0, z = 9}, 30) game.set_speed('tenfold') "
      "game.pause()");
  pass(0);
  EXPECT_EQ(shown_game.pose().eye, glm::vec3(1, 50, 3));
  EXPECT_EQ(shown_game.pace(), (Pace{.speed = Speed::kTenfold, .paused = true}));

  on_error = OnScriptError::kStopTheScript;
  start("light.hold(1) error('oops')");
  pass(0);
  EXPECT_NE(shown_game.pose().eye, glm::vec3(1, 50, 3));
  EXPECT_NEAR(shown_game.hour_of_the_light(), 6, 0.01);
}

}  // namespace
}  // namespace inglewold
