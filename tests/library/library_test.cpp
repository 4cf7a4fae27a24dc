#include <limits>

#include "core/files.hpp"
#include "core/folders.hpp"
#include "inglewold/recorder.hpp"
#include "inglewold/relief.hpp"
#include "inglewold/routing.hpp"
#include "inglewold/village.hpp"
#include "library/outcome.hpp"
#include "perf/benchmark_reader.hpp"
#include "save/save_file.hpp"
#include "sim/simulation.hpp"
#include "support/mods.hpp"
#include "support/scratch.hpp"
#include "support/worlds.hpp"

namespace inglewold {
namespace {

constexpr double kEndless = std::numeric_limits<double>::infinity();

TEST(Library, TheRouterGoesRoundWhatIsBuiltAndRefusesWhatIsOutOfRange) {
  v1::Router router(3, 3, std::vector<std::uint8_t>(9, 1));
  EXPECT_EQ(router.find({0, 0}, {2, 0}), (std::vector<v1::Point>{{0, 0}, {1, 0}, {2, 0}}));
  router.set_cost({1, 0}, v1::Router::kBlocked);
  router.set_cost({1, 1}, v1::Router::kBlocked);
  EXPECT_THAT(router.find({0, 0}, {2, 0}), testing::Contains(v1::Point{1, 2}));
  router.set_cost({1, 2}, v1::Router::kBlocked);
  EXPECT_FALSE(router.connected({0, 0}, {2, 0}));
  EXPECT_TRUE(router.find({0, 0}, {2, 0}).empty());
  EXPECT_TRUE(router.find({1, 1}, {2, 0}).empty());

  EXPECT_THROW(router.find({0, 0}, {3, 0}), std::invalid_argument);
  EXPECT_THROW(router.set_cost({0, 0}, 11), std::invalid_argument);
  EXPECT_THROW(v1::Router(2, 2, std::vector<std::uint8_t>(3, 1)), std::invalid_argument);
}

TEST(Library, ReliefLightsTheSlopeThatFacesTheSun) {
  Scratch scratch;
  v1::Heights slope = v1::read_heights(scratch.write(
      "slope.asc",
      "ncols 3\nnrows 3\nxllcorner 5000\nyllcorner 5000\ncellsize 2\n0 2 4\n0 2 4\n0 2 4\n"));
  EXPECT_NEAR(v1::hillshade(slope, 270)[4], 1, 1e-4);
  EXPECT_NEAR(v1::hillshade(slope, 90)[4], 0, 1e-4);
  EXPECT_THROW(v1::relief_shade(slope, kEndless), std::invalid_argument);
  EXPECT_THROW(v1::cavity({1, 1, {0}, kEndless}), std::invalid_argument);
  slope.metres.pop_back();
  EXPECT_THROW(v1::cavity(slope), std::invalid_argument);
}

TEST(Library, TheRecorderWritesWhatTheGamesReportsRead) {
  const Scratch scratch;
  v1::Recorder recorder(scratch / "run.jsonl", {.project = "mine"});
  recorder.begin_scene("one");
  recorder.add({.wall_ms = 10});
  recorder.add({.wall_ms = 30});
  EXPECT_THROW(recorder.add({.wall_ms = kEndless}), std::invalid_argument);
  EXPECT_THROW(recorder.add({.cpu_ms = -1}), std::invalid_argument);
  EXPECT_THROW(recorder.add({.batches = -1}), std::invalid_argument);
  recorder.finish();
  const auto run = read_benchmark(scratch / "run.jsonl");
  EXPECT_EQ(run.meta.project, "mine");
  ASSERT_EQ(run.scenes.size(), 1U);
  EXPECT_NEAR(run.scenes[0].frame_ms.avg, 20, 0.01);
}

TEST(Library, AVillagePlaysTheSameGameAndGoesOnFromItsSave) {
  const v1::Setup setup{.data = data_folder(), .steward = true};
  v1::Village village(setup);
  Simulation game(found_world(game_content(), scenario_named("camp"), generate_valley(1, 256), 1),
                  true, 1);
  village.run(2000);
  game.run(2000);
  EXPECT_EQ(village.checksum(), checksum(game.world()));
  EXPECT_EQ(village.people(), 8);
  EXPECT_TRUE(village.stalls().empty());

  const Scratch scratch;
  village.save(scratch / "a.save");
  v1::Village loaded(setup, scratch / "a.save");
  EXPECT_EQ(loaded.checksum(), village.checksum());
  EXPECT_TRUE(loaded.set_target("wood", 3));
  EXPECT_NE(loaded.checksum(), village.checksum());
  EXPECT_FALSE(loaded.place_building("hut", {-9, -9}));
  EXPECT_THROW(loaded.set_target("wod", 3), std::invalid_argument);
}

TEST(Library, AMissingModIsAskedForInTheSetup) {
  const Scratch scratch;
  const auto bees = install_mod(scratch, "bees", "");
  const auto mead = install_mod(scratch, "mead", "needs = ['bees']");
  const auto setup_with = [](std::vector<std::filesystem::path> mods) {
    return v1::Setup{.data = data_folder(), .mods = std::move(mods), .tiles = 64};
  };
  const auto asks = testing::EndsWith("missing: bees. Add their folders to Setup::mods");
  EXPECT_THAT(refusal_of([&] { return v1::Village(setup_with({mead})); }), asks);
  v1::Village(setup_with({bees})).save(scratch / "a.save");
  EXPECT_THAT(refusal_of([&] { return v1::Village(setup_with({}), scratch / "a.save"); }), asks);
}

TEST(Library, ARefusedOrderGivesItsReasonAndChangesNothing) {
  v1::Village village({.data = data_folder(), .tiles = 64});
  const std::uint64_t before = village.checksum();
  const v1::Outcome locked = village.place_building("cottage", village.camp());
  EXPECT_FALSE(locked.accepted);
  EXPECT_EQ(locked.refusal.code, "locked");
  EXPECT_EQ(locked.refusal.subject, "town");
  EXPECT_THAT(locked.refusal.words, testing::EndsWith(": town"));
  EXPECT_EQ(village.lay_road({-1, 0}, {3, 3}).refusal.code, "off_the_map");
  EXPECT_EQ(village.mark_trees({-9, 0}, {-1, 63}).refusal.code, "no_trees_there");
  EXPECT_EQ(village.set_target("wood", -1).refusal.code, "out_of_range");
  EXPECT_EQ(village.checksum(), before);

  const v1::Outcome given = village.set_target("wood", 3);
  EXPECT_TRUE(given.accepted);
  EXPECT_EQ(given.refusal.code + given.refusal.subject + given.refusal.words, "");
}

TEST(Library, RefusalsHaveTheCodesThatScriptsKnow) {
  // The annotations list every code, in the order of ReasonCode.
  std::string alias = R"(---@alias ReasonCode "none")";
  for (int code = 1; code <= static_cast<int>(ReasonCode::kTooMuchDigging); ++code) {
    const v1::Outcome outcome = v1::outcome_from({static_cast<ReasonCode>(code)}, *game_content());
    alias += "|\"" + outcome.refusal.code + "\"";
  }
  EXPECT_TRUE(read_file(data_folder() / "scripts/types/verbs.lua", 1U << 20U).find(alias) !=
              std::string::npos)
      << alias;
}

TEST(Library, EveryCountIsOfOneVillage) {
  const World towns = found_world(game_content(), scenario_named("town"),
                                  generate_repeating_valley(2, kPlotTiles), 2, 3);
  const Scratch scratch;
  write_file_atomically(scratch / "towns.save", encode_save({}, towns, *towns.content));
  v1::Village loaded({.data = data_folder()}, scratch / "towns.save");
  ASSERT_EQ(loaded.villages(), 3);
  EXPECT_EQ(3 * loaded.people(), towns.villagers());
  EXPECT_EQ(3 * loaded.buildings(), towns.index.finished_buildings);
  EXPECT_EQ(loaded.people(2), loaded.people());
  EXPECT_EQ(loaded.buildings(2), loaded.buildings());
  EXPECT_EQ(loaded.stock(loaded.goods()[0], 2), towns.holdings(2).stock[0]);
  EXPECT_EQ(loaded.camp(), (v1::Point{towns.land.camp().x, towns.land.camp().y}));
  EXPECT_NE(loaded.camp(2), loaded.camp());

  Simulation game(World(towns.content, towns), false, 1);
  ASSERT_FALSE(game.submit(SetTarget{2, GoodId{0}, 3}));
  EXPECT_TRUE(loaded.set_target(loaded.goods()[0], 3, 2));
  EXPECT_EQ(loaded.checksum(), checksum(game.world()));
  EXPECT_THROW(loaded.set_target("wood", 3, 3), std::invalid_argument);
  EXPECT_THROW(static_cast<void>(loaded.people(-1)), std::invalid_argument);
}

TEST(Library, AVillageListsItsNamesAndRefusesTooManyThreads) {
  const v1::Village village({.data = data_folder(), .tiles = 64});
  EXPECT_THAT(village.building_kinds(), testing::Contains("hut"));
  EXPECT_THAT(village.goods(), testing::Contains("wood"));
  EXPECT_THROW(v1::Village({.data = data_folder(), .threads = 257}), std::invalid_argument);
}

TEST(Library, MarkingBesideTheMapMarksNoTreeOnItsEdge) {
  v1::Village village({.data = data_folder(), .tiles = 64});
  EXPECT_FALSE(village.mark_trees({-9, 0}, {-1, 63}));
  EXPECT_FALSE(village.mark_trees({64, 0}, {99, 63}));
  EXPECT_FALSE(village.mark_trees({0, -9}, {63, -1}));
  EXPECT_FALSE(village.mark_trees({0, 64}, {63, 99}));
  EXPECT_TRUE(village.mark_trees({-9, -9}, {99, 99}));
}

}  // namespace
}  // namespace inglewold
