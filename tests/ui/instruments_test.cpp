#include "perf/benchmark_reader.hpp"
#include "player.hpp"

namespace inglewold {
namespace {

TEST(Instruments, F3HasThreeStagesAndALoadOpensASceneOfAnArmedGame) {
  Player player(Field(2).world);
  player.key(SDL_SCANCODE_F3);
  // A player's frames take a twentieth of a second each.
  EXPECT_TRUE(player.soon_sees("20 frames a second"));
  EXPECT_TRUE(player.sees("Worst frame"));
  EXPECT_FALSE(player.sees("Routes waiting"));
  player.key(SDL_SCANCODE_F3);
  player.settle();
  for (const char* words : {"Worst frame", "Render", "Draws", "Mean tick", "Routes waiting"}) {
    EXPECT_TRUE(player.sees(words)) << words;
  }
  player.key(SDL_SCANCODE_F3);
  player.game.draw(player.target.surface());
  player.settle();
  for (const char* words : {"0 of 2", "Paths pending", "Paths in flight", "too far"}) {
    EXPECT_TRUE(player.sees(words)) << words;
  }
  player.key(SDL_SCANCODE_F3);
  player.frame();
  EXPECT_FALSE(player.sees("frames a second"));

  Game& game = player.game;
  EXPECT_FALSE(game.recorder().is_armed());
  game.recorder().arm(player.home / "run.jsonl", {});
  game.recorder().begin("start");
  game.end_frame(game.draw(player.target.surface()));
  player.key(SDL_SCANCODE_F5);
  ASSERT_TRUE(player.soon_sees("Saved at"));
  player.key(SDL_SCANCODE_F9);
  ASSERT_TRUE(player.soon_sees("Loaded"));
  game.end_frame({});
  game.recorder().finish();
  const BenchmarkFile file = read_benchmark(player.home / "run.jsonl");
  ASSERT_EQ(file.scenes.size(), 2U);
  EXPECT_GT(file.scenes[0].triangles_avg, 0);
  EXPECT_EQ(file.scenes[1].name, "load");
}

}  // namespace
}  // namespace inglewold
