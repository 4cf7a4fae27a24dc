#include "player.hpp"
#include "ui/timeline_track.hpp"

namespace inglewold {
namespace {

TEST(TimeTravel, F5AndF9TakeBackAnOrderAndTheMenuListsAndLoadsSaves) {
  Player player(Field(2).world);
  const auto has_a_hut = [&] { return player.game.view().building_at({11, 11}) != nullptr; };
  player.key(SDL_SCANCODE_F9);
  ASSERT_TRUE(player.soon_sees("Nothing was loaded"));
  player.key(SDL_SCANCODE_F5);
  ASSERT_TRUE(player.soon_sees("Saved at Spring 1, year 1, 06:00"));
  player.game.submit(PlaceBuilding{building_kind("hut"), {10, 10}});
  ASSERT_TRUE(player.soon(has_a_hut));
  player.key(SDL_SCANCODE_F9);
  ASSERT_TRUE(player.soon([&] { return !has_a_hut(); }));

  player.game.submit(PlaceBuilding{building_kind("hut"), {10, 10}});
  ASSERT_TRUE(player.soon(has_a_hut));
  player.key(SDL_SCANCODE_ESCAPE);
  player.press("Load…");
  ASSERT_TRUE(player.soon_sees("Quick save, just now"));
  player.press("Spring 1, year 1, 06:00");
  ASSERT_TRUE(player.soon([&] { return !has_a_hut(); }));
}

TEST(TimeTravel, ADeathIsUndoneByGoingBackAndTakingOver) {
  Field field(1);
  set_need(field.world, field.person(), need("food"),
           200 - game_content()->needs[need("food")].fatal_after);
  Player player(std::move(field.world));
  const auto folk = [&] { return player.game.village().people; };
  player.key(SDL_SCANCODE_4);
  player.press("Go back in time");
  EXPECT_EQ(folk(), 0);
  EXPECT_EQ(player.game.snapshot().timeline.news().size(), 1U);
  player.press("« Day");
  ASSERT_TRUE(player.soon_sees("Watching Spring 1, year 1, 06:00"));
  EXPECT_EQ(folk(), 1);
  player.game.submit(LayRoad{{5, 5}, {9, 5}});
  ASSERT_TRUE(player.soon_sees("This is the past"));

  player.press("Take over from here");
  EXPECT_TRUE(player.sees("You have taken over"));
  player.game.submit(LayRoad{{5, 5}, {9, 5}});
  ASSERT_TRUE(player.soon([&] { return player.game.view().land.tiles[{7, 5}].road; }));
  player.key(SDL_SCANCODE_T);
  player.press("Branch 1");
  ASSERT_TRUE(
      player.soon([&] { return folk() == 0 && !player.game.view().land.tiles[{7, 5}].road; }));
}

TEST(TimeTravel, DeathsThatCrowdShareAMarkThatListsThemAndGoesToBeforeThem) {
  Field field(2);
  const Tick fatal_after = game_content()->needs[need("food")].fatal_after;
  set_need(field.world, field.person(), need("food"), 200 - fatal_after);
  set_need(field.world, field.person(1), need("food"), 220 - fatal_after);
  Player player(std::move(field.world));
  player.key(SDL_SCANCODE_4);
  player.press("Go back in time");
  player.key(SDL_SCANCODE_SPACE);
  ASSERT_TRUE(player.soon([&] { return player.game.snapshot().ticks_per_second == 0; }));
  player.settle();
  const Timeline timeline = player.game.snapshot().timeline;
  ASSERT_THAT(timeline.news(), testing::SizeIs(2));
  const Tick first_death = timeline.news().front().tick;
  const auto track = std::ranges::find(player.transcript, "The town's history", &Caption::words);
  ASSERT_NE(track, player.transcript.end());
  const float place = TimeScale::of(timeline, TimelineZoom::kAll, 0).place_of(first_death);
  const Tile mark{static_cast<int>(track->middle.x + ems(place + 0.3F - kTimelineEms / 2)),
                  static_cast<int>(track->middle.y - ems(0.6F))};
  player.move_to(mark);
  ASSERT_TRUE(player.soon_sees("Click to go to a day before"));
  EXPECT_EQ(std::ranges::count_if(
                player.transcript,
                [](const Caption& line) { return line.words.ends_with("died of hunger"); }),
            2);
  player.click(mark);
  EXPECT_TRUE(player.soon([&] { return player.game.village().people == 2; }));
}

TEST(TimeTravel, ASaveThatFailsOnQuittingIsShownAndThePlayerMayStayOrTryAgain) {
  Player player(Field(1).world);
  const std::filesystem::path in_the_way = player.home.write("saves", "not a folder");
  player.send({.type = SDL_QUIT});
  ASSERT_TRUE(player.soon_sees("The game was not saved"));
  player.press("Stay in the game");
  EXPECT_FALSE(player.game.wants_to_quit() || player.game.menu_is_open());

  player.send({.type = SDL_QUIT});
  ASSERT_TRUE(player.soon_sees("Quit without saving?"));
  std::filesystem::remove(in_the_way);
  player.press("Try again");
  ASSERT_TRUE(player.soon([&] { return player.game.wants_to_quit(); }));
  EXPECT_THAT(all_saves_in(player.home / "saves"), testing::SizeIs(1));
}

TEST(TimeTravel, APlayerWhoHasBeenWarnedMayQuitUnsaved) {
  Player player(Field(1).world);
  player.home.write("saves", "not a folder");
  player.send({.type = SDL_QUIT});
  player.press("Quit anyway");
  EXPECT_TRUE(player.game.wants_to_quit());
}

}  // namespace
}  // namespace inglewold
