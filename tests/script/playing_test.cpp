#include <fmt/core.h>

#include <numeric>

#include "core/folders.hpp"
#include "perf/memory.hpp"
#include "save/replay.hpp"
#include "scripted_game.hpp"

namespace inglewold {
namespace {

using LuaPlaying = Scripted;

/// Its orders depend on its state, on chance and on the world.
constexpr const char* kCountingScript = R"(
  on("start", function() state.count, state.odd = 0, {[1.5] = "\0", [true] = {2^53}} end)
  every(70, function()
    assert(state.odd[1.5] == "\0" and math.type(state.odd[true][1]) == "float")
    state.count = state.count + 1
    command.set_target{good = "wood", amount = state.count}
    command.send_person(world.people()[math.random(3)].id, {math.random(20, 40), 30})
  end))";

TEST_F(LuaPlaying, TimersAndEventsComeOnTheirTicks) {
  start(R"(
    local log = {}
    local function note(what) return function() log[#log + 1] = what .. world.time().tick end end
    on("start", note("start"))
    on("hour", note("hour"))
    local beat = every(250, note("every"))
    at(501, function() cancel(beat) after(9, note("after")) at(400, note("past")) end)
    at(1200, function()
      assert(table.concat(log, " ") == "start0 every250 every500 after510 hour600 hour1200")
      command.set_target{good = "wood", amount = 77}
    end))")
      .run(1200);
  EXPECT_EQ(shown(), 77);
}

TEST_F(LuaPlaying, ItHearsOfEveryDeathAndSeasonOfACampLeftAlone) {
  start(R"(
    local deaths, seasons = 0, {}
    on("season", function(time) seasons[#seasons + 1] = time.season end)
    on("died", function(news)
      assert(news.tick >= world.time().tick - 1 and news.words:find(news.who, 1, true))
      deaths = deaths + 1
      command.set_target{good = "wood", amount = deaths}
    end)
    at(12 * 14400, function()
      assert(table.concat(seasons, " ") == "summer autumn winter spring")
    end))")
      .run(26 * kTicksPerDay);
  const auto& deaths = game->world().villages[0].deaths;
  EXPECT_GT(std::reduce(deaths.begin(), deaths.end()), 0);
  EXPECT_EQ(shown(), std::reduce(deaths.begin(), deaths.end()));
}

TEST_F(LuaPlaying, ItTradesWithTheRegionAndAnswersItsLetters) {
  game = std::make_unique<Playthrough>(new_region(1), SaveHeader{{7, "Wick"}},
                                       Conduct{.threads = 1}, keeping);
  invite(*game, {{"mods/test.lua", R"(
    local region = world.region()
    local place = region.settlements[1]
    assert(#region.settlements == 4 and #region.caravans == 20)
    assert(#world.named_people(place.id) > 100 and place.prices.cheese > 0)
    assert(world.explain_price(place.id, "cheese").words:find("heese"))
    on("start", function()
      assert(command.set_standing_order{good = "cheese", buy_up_to = 9, sell_above = 20})
      assert(command.send_caravan(place.id, "wood", 5, "cider", 0))
      assert(world.region().coin < region.coin and world.region().buy_up_to.cheese == 9)
    end)
    on("word_came", function()
      local letters = world.region().situations
      local letter = letters[#letters]
      assert(command.answer_situation(letter.id, #letter.choices))
      assert(not can.answer_situation(letter.id, 1))
      command.set_target{good = "wood", amount = 77}
    end))"}});
  game->run(2 * kTicksPerDay);
  EXPECT_EQ(shown(), 77);
}

TEST_F(LuaPlaying, QueriesAgreeWithTheCommandsThatWereGiven) {
  EXPECT_EQ(error_of(R"(
    local site, huts = world.find_site("hut", world.map().camp), #world.buildings("hut")
    assert(can.place_building(site) and #world.buildings("hut") == huts)
    local _, outcome = command.place_building(site)
    local hut = world.building(outcome.building)
    assert(hut.stage == "site" and hut.area.from.x == site.corner.x)
    assert(world.tile(hut.area.to).building == hut.id and world.tile(-1, 0) == nil)
    local accepted, again = command.place_building(site)
    assert(not accepted and again.refusal.code == "building_in_the_way")
    assert(world.explain(hut.id).words ~= "" and #world.advice() > 0)
    assert(not can.remove_road(hut.area) and command.cancel_building(hut.id) and world.building(hut.id) == nil)
    assert(select(2, command.place_building(site)).building ~= hut.id)
    assert(#world.people() == world.village().people and world.person(world.people()[1].id).adult)
    assert(world.find_site("smithy") == nil and #world.building_kinds() > 20)
    for _, order in ipairs(world.steward_orders()) do assert(can[order.name](order.arguments)) end
    at(14400, function() error(world.creatures()[1].kind and "done") end))",
                     kTicksPerDay),
            "mods/test.lua:16: done");
}

TEST_F(LuaPlaying, ALoadedGameGoesOnLikeAnUnbrokenOneAndReplaysWithoutTheScript) {
  keeping.recording.file = scratch / "game.replay";
  start(kCountingScript).run(1000);
  game->save_to(scratch / "game.save");
  game->run(1000);
  const std::uint64_t unbroken = checksum(game->world());
  game.reset();

  LoadedSave save = load_save(scratch / "game.save", game_content());
  Playthrough unscripted(save.revived.world, save.header, {.threads = 1}, {});
  invite(unscripted, {}, save.memories);
  unscripted.save_to(scratch / "again.save");
  Playthrough loaded(std::move(save.revived.world), save.header, {.threads = 1}, {});
  invite(loaded, {{"elsewhere/test.lua", kCountingScript}},
         load_save(scratch / "again.save", game_content()).memories);
  loaded.run(1000);
  EXPECT_EQ(checksum(loaded.world()), unbroken);

  Replay replay = open_replay(scratch / "game.replay", game_content(), false);
  Playthrough watched(std::move(replay.first_world), std::move(replay.recording), {.threads = 1},
                      {});
  watched.run(2001);
  EXPECT_EQ(checksum(watched.world()), unbroken);
}

TEST_F(LuaPlaying, ItRestsInThePastAndGoesOnFromTheHourThatIsTakenOver) {
  keeping.rewind_bytes = 1U << 24U;
  start(kCountingScript).run(2500);
  game->seek(0, 100);
  game->run(2800 - game->world().tick);
  EXPECT_EQ(shown(), 2800 / 70);
  game->seek(0, 1201);
  game->run(game->ticks_to_go());
  game->take_over();
  game->run(1400 - 1201);
  EXPECT_EQ(shown(), 1400 / 70);
  game->save_to(scratch / "game.save");
  game->run(700);
  game->load(scratch / "game.save");
  game->run(70);
  EXPECT_EQ(shown(), 1470 / 70);
}

TEST_F(LuaPlaying, ItsEarlierStatesOutlastTheProgramAndSurviveAFreshTable) {
  const std::string source = R"(
    state = {count = 0}
    every(70, function() state.count = state.count + 1 command.set_target("wood", state.count) end))";
  keeping = {.recording = {.folder = scratch / "replays"}, .rewind_bytes = 1U << 24U};
  start(source).run(2500);
  game->save_to(scratch / "game.save");
  LoadedSave save = load_save(scratch / "game.save", game_content());
  game.reset();
  game = std::make_unique<Playthrough>(std::move(save.revived.world), save.header,
                                       Conduct{.threads = 1}, keeping);
  invite(*game, {{"test.lua", source}}, save.memories);
  game->run(300);
  EXPECT_EQ(shown(), 2800 / 70);
  game->seek(0, 1201);
  game->run(game->ticks_to_go());
  game->take_over();
  game->run(1400 - 1201);
  EXPECT_EQ(shown(), 1400 / 70);
}

TEST_F(LuaPlaying, AStateThatCannotBeSavedSaysWhere) {
  for (const auto& [source, error] : {std::pair{"state.a = {print}", "state.a[1]: a function"},
                                      {"state.me = state", "holds itself"},
                                      {"state = nil", "must be a table"},
                                      {"state.text = ('x'):rep(2^21)", "larger than 1 MiB"}}) {
    EXPECT_THAT(error_of(fmt::format("at(1, function() {} end)", source), kTicksPerHour),
                testing::HasSubstr(error));
  }
}

TEST_F(LuaPlaying, AScriptThatWaitsAllocatesNothing) {
  start("local beats = 0 every(10, function() beats = beats + 1 end)").run(1300);
  const std::uint64_t before = allocation_count() - game->simulation().costs().allocations;
  game->run(400);
  EXPECT_EQ(allocation_count() - game->simulation().costs().allocations, before);
}

TEST_F(LuaPlaying, TheExampleBringsACampThroughItsFirstWinter) {
  Playthrough played(new_camp(1, 256), {}, {.threads = 1}, {});
  invite(played, read_scripts({data_folder() / "scripts/examples/first_winter.lua"}));
  played.run(kDaysPerYear * kTicksPerDay);
  EXPECT_THAT(played.world().villages[0].deaths, testing::Each(0));
  EXPECT_GE(played.world().index.finished_buildings, 8);
}

}  // namespace
}  // namespace inglewold
