#include "core/files.hpp"
#include "core/log.hpp"
#include "game/problem_report.hpp"
#include "player.hpp"
#include "support/mods.hpp"
#include "ui/lettering.hpp"
#include "ui/title_screen.hpp"

namespace inglewold {
namespace {

using testing::HasSubstr;

class GettingIn : public testing::Test {
 protected:
  GettingIn() { setenv("INGLEWOLD_HOME", player.home.path().c_str(), 1); }
  ~GettingIn() override { unsetenv("INGLEWOLD_HOME"); }

  TitleScreen& open_the_title() {
    title = std::make_unique<TitleScreen>(player.game);
    player.interface.show_instead([this] { title->show(); });
    player.settle();
    return *title;
  }
  [[nodiscard]] TitleChoice chosen() const { return title->choice().value_or(TitleChoice{}); }

  void autosave() {
    player.game.save(SaveKind::kAuto);
    ASSERT_TRUE(player.soon_sees("Autosaved"));
  }

  [[nodiscard]] std::string the_report() const {
    return read_file(std::filesystem::directory_iterator(player.home / "reports")->path(),
                     1U << 24U);
  }

  Player player{Field(8).world};
  std::unique_ptr<TitleScreen> title;
};

TEST_F(GettingIn, ANewGameHasTheNameThatWasTypedInAnyScript) {
  open_the_title();
  EXPECT_FALSE(player.sees("Continue"));
  player.press("New game");
  player.press("Hollow");
  player.type("𠮷田 قرية ");
  player.type("Δάσος गाँव");
  player.enter();
  player.press("Small");
  player.press("Harsh");
  player.press("Begin");
  const FoundingChoice founding = chosen().founding;
  EXPECT_EQ(founding.name, "𠮷田 قرية Δάσος गाँव");
  EXPECT_EQ(founding.land.tiles, 160);
  EXPECT_EQ(founding.scenario, "harsh");
  EXPECT_TRUE(founding.is_guided);

  Playthrough(Field(1).world, {{7, founding.name}}, {}, {}).save_to(player.home / "named.save");
  EXPECT_EQ(read_save_header(player.home / "named.save").town.name, founding.name);
}

TEST_F(GettingIn, AModIsSwitchedOnWithWhatItNeedsAndOffersItsScenario) {
  install_mod(player.home, "mead", "needs = ['bees']", {{"scenarios/feast.toml", ""}});
  install_mod(player.home, "bees", "");
  install_mod(player.home, "wrong", "nedds = []");
  open_the_title();
  player.press("Mods");
  EXPECT_TRUE(player.sees("did you mean \"needs\""));
  player.press("Off");
  ASSERT_EQ(read_file(player.home / "mods.toml", 99), "on = [\"bees\", \"mead\"]\n");
  player.press("New game: feast");
  player.press("Begin");
  EXPECT_EQ(chosen().founding.scenario, "feast");
}

TEST_F(GettingIn, OnlyTheGlyphsThatAreShownAreLoadedAndArabicJoins) {
  const ImFont* font = ImGui::GetIO().Fonts->Fonts[0];
  const int at_first = font->Glyphs.Size;
  player.game.notify("鹿と谷 ثثث", 100);  // No other test shows these.
  player.settle();
  font = ImGui::GetIO().Fonts->Fonts[0];
  // One letter has three shapes: at the start, in the middle and at the end.
  EXPECT_GE(font->Glyphs.Size, at_first + 6);
  EXPECT_LT(font->Glyphs.Size, at_first + 10);
  EXPECT_EQ(lettered("Δάσος", font), "Δάσος");
}

TEST_F(GettingIn, ADroppedHeightmapIsPreviewedAndABrokenOneIsRefusedByName) {
  open_the_title().take_dropped_file(player.home.write("cut.png", "\x89PNG\r\n\x1a\n no more"));
  ASSERT_TRUE(player.soon_sees("cut.png: "));
  player.press("Begin");
  EXPECT_FALSE(title->choice());

  const auto hill = player.home.write(
      "hill.asc",
      "ncols 3\nnrows 3\nxllcorner 0\nyllcorner 0\ncellsize 200\n1 2 3\n2 9 4\n3 4 5\n");
  player.press("Small");
  title->take_dropped_file(hill);
  ASSERT_TRUE(player.soon_sees("fitted to 160"));
  player.press("Begin");
  EXPECT_EQ(chosen().founding.land.heightmap, hill);
}

TEST_F(GettingIn, TheTitleListsSavesAndReplaysAndOpensTheMenu) {
  autosave();
  open_the_title();
  EXPECT_TRUE(player.sees("Continue"));
  player.press("Settings");
  EXPECT_TRUE(player.game.menu_is_open());
  player.game.set_menu_open(false);
  player.press("Load");
  player.press("Testwick");
  EXPECT_EQ(chosen().file.extension(), ".save");
  open_the_title();
  player.press("Replays");
  player.press("Testwick");
  EXPECT_EQ(chosen().file.extension(), ".replay");
}

TEST_F(GettingIn, TheTitleOffersTheBenchmark) {
  open_the_title();
  player.press("Benchmark");
  EXPECT_EQ(chosen().kind, TitleChoice::Kind::kBenchmark);
}

TEST_F(GettingIn, AfterACrashTheTitleOffersAReportAndTheAutosaveOnce) {
  autosave();
  {
    const RunLog log(player.home / "logs");
    log_town(player.game.town());
    log_line("the last words");
    EXPECT_FALSE(find_crash(player.home / "logs")) << "it is still running";
  }
  open_the_title();
  player.press("Write a report");
  EXPECT_THAT(the_report(), testing::AllOf(HasSubstr("the last words"), HasSubstr("game.replay")));
  player.press("Load the last autosave");
  EXPECT_THAT(chosen().file.string(), HasSubstr("-auto-"));
  EXPECT_FALSE(find_crash(player.home / "logs"));
}

TEST_F(GettingIn, AReportHoldsTheReplayTheLogAndTheSettings) {
  player.home.write("settings.toml", "# my own settings\n");
  {
    RunLog log(player.home / "logs");
    player.game.notify("something odd", 1);
    report_a_problem(player.game);
    log.end_well();
  }
  const auto replay = std::filesystem::directory_iterator(player.home / "replays")->path();
  EXPECT_THAT(the_report(), testing::AllOf(HasSubstr("something odd"), HasSubstr("my own settings"),
                                           HasSubstr(read_file(replay, 1U << 24U))));
  EXPECT_TRUE(player.soon_sees("The report is in"));
  EXPECT_FALSE(find_crash(player.home / "logs"));
}

TEST_F(GettingIn, TheGuideFollowsWhatHasBeenDoneAndCanBeSkipped) {
  player.interface.begin_guide();
  ASSERT_TRUE(player.soon_sees("Look around"));
  player.game.submit(PlaceBuilding{building_kind("logging_camp"), kMiddle + Tile{8, 8}});
  ASSERT_TRUE(player.soon_sees("8 settlers still have no bed"));
  player.press("Hut");
  player.click(player.pixel_of(kMiddle + Tile{5, -3}));
  ASSERT_TRUE(player.soon_sees("4 settlers still have no bed"));
  player.press("Skip the guide");
  EXPECT_FALSE(player.sees("A bed for everyone"));
}

TEST(TheGuide, SlowsTheClockForTheEveningAndLeadsCloseToTheFire) {
  Field field(1);
  field.run(ticks_until(0, 19 * kTicksPerHour) - 2 * kTicksPerMinute);
  Player player(std::move(field.world));
  ASSERT_TRUE(player.soon_sees("Build: "));
  player.interface.begin_guide();
  for (int step = 0; step < static_cast<int>(Lesson::kEvening); ++step) {
    player.press("Next step");
    EXPECT_FALSE(player.sees("Build: ")) << "advice would compete with the guide";
  }
  player.press("Hurry to the evening");
  ASSERT_TRUE(player.soon_sees("The camp is yours"));
  EXPECT_EQ(player.game.pace().speed, Speed::kNormal);
  player.press("Go to the fire");
  EXPECT_TRUE(player.soon([&] { return player.game.orbit().distance_m < 15; }));
}

TEST_F(GettingIn, GoingToTheTitleSavesFirst) {
  player.game.quit_to_title();
  ASSERT_TRUE(player.soon([&] { return player.game.wants_to_quit(); }));
  EXPECT_TRUE(player.game.goes_to_the_title());
  EXPECT_EQ(all_saves_in(player.home / "saves").size(), 1);
}

}  // namespace
}  // namespace inglewold
