#include "support/mods.hpp"

#include "app/mod_choice.hpp"
#include "art/ground_textures.hpp"
#include "game/mod_shelf.hpp"
#include "program.hpp"

namespace inglewold {
namespace {

class Modding : public CommandLine {
 protected:
  Modding() { setenv("INGLEWOLD_HOME", scratch.path().c_str(), 1); }
  ~Modding() override { unsetenv("INGLEWOLD_HOME"); }

  std::string copy_the_apiary(const char* name) {
    std::filesystem::copy(INGLEWOLD_APIARY, scratch / name,
                          std::filesystem::copy_options::recursive);
    return scratch / name;
  }

  nlohmann::json sim(Words arguments) {
    arguments.insert(arguments.begin(), {"sim", "--json"});
    return run(arguments).json();
  }

  Words errors_in(const std::map<std::string, std::string>& files, const char* manifest = "") {
    const std::string mod = install_mod(scratch, "checked", manifest, files);
    return nlohmann::json::parse(run({"check", mod, "--json"}).out)["errors"].get<Words>();
  }

  static std::string names_of(const Mods& mods) {
    std::string names;
    for (const Mod& mod : mods) {
      names += mod.name;
    }
    return names;
  }
};

TEST_F(Modding, TheApiaryIsSoundAndTheStewardBuildsItsHives) {
  EXPECT_EQ(run({"check", INGLEWOLD_APIARY}).code, 0);
  const auto report =
      sim({"--mod", INGLEWOLD_APIARY, "--tiles", "128", "--steward", "--days", "6", "--audit"});
  EXPECT_GT(report["produced"]["honey"], 0);
}

TEST_F(Modding, TheWorkshopHasTheModsOfItsFlags) {
  const std::string mod = install_mod(scratch, "dusk", "", {{"looks/dusk.toml", "glow = ["}});
  EXPECT_THAT(run({"workshop", "--mod", mod, "--look", "dusk"}).err,
              testing::HasSubstr("looks/dusk.toml:1"));
}

TEST_F(Modding, AManifestThatIsAFolderIsNotToBeRenamedToItself) {
  std::filesystem::create_directories(scratch / "odd/mod.toml");
  EXPECT_THAT(run({"check", scratch / "odd"}).err, testing::HasSubstr("a folder with a mod.toml"));
}

TEST_F(Modding, WhatAModHoldsForALaterGameIsNotListedAsMistakes) {
  EXPECT_THAT(errors_in({}, "needs_game = 0.1\n"),
              testing::ElementsAre(testing::HasSubstr("mod.toml:2: ")));
  EXPECT_THAT(errors_in({{"shaders/new.frag", ""}, {"goods.toml", "[wood]\nflavour = 1\n"}},
                        "needs_game = '999'\nicon = 'bee.png'\n"),
              testing::ElementsAre(testing::HasSubstr("needs Inglewold 999 or later")));
}

TEST_F(Modding, ItsScenarioBrewsMeadAndWhyLeadsFromTheMeaderyToTheHives) {
  const Words camp{"--mod", INGLEWOLD_APIARY, "--scenario", "beekeepers", "--tiles",
                   "128",   "--days",         "1"};
  EXPECT_GT(sim(camp)["produced"]["mead"], 0);

  Words asking{"sim", "--script", scratch.write("why.lua", R"(
    on("start", function()
      for _, hives in ipairs(world.buildings("hives")) do command.set_workers(hives.id, 0) end
    end)
    at(3000, function() print(world.explain({ building = world.buildings("meadery")[1].id }).words) end))")};
  asking.insert(asking.end(), camp.begin(), camp.end());
  EXPECT_THAT(run(asking).err, testing::ContainsRegex("[Hh]oney.*[Hh]ives"));
}

TEST_F(Modding, SavesAndRecordingsFindTheirModsOrNameTheMissingOne) {
  const std::string mod = copy_the_apiary("bees");
  const std::string save = scratch / "a.save";
  const std::string replay = scratch / "a.replay";
  const auto first =
      sim({"--mod", mod, "--tiles", "64", "--ticks", "700", "--save", save, "--record", replay});
  const std::string bytes = text_of("a.save");
  EXPECT_EQ(sim({"--load", save, "--ticks", "0"})["checksum"], first["checksum"]);
  EXPECT_EQ(run({"replay", replay, "--json"}).json()["rerun"], false);
  EXPECT_EQ(run({"check", save, "--json"}).json()["mods"][0], "apiary");

  std::filesystem::rename(mod, scratch / "moved");
  expect_refusal({"sim", "--load", save, "--ticks", "1", "--save", save}, "missing: apiary 1.0");
  expect_refusal({"replay", replay}, "missing: apiary 1.0");
  EXPECT_EQ(text_of("a.save"), bytes);
  EXPECT_EQ(run({"diff", save, save, "--mod", scratch / "moved"}).code, 0);

  std::filesystem::create_directory(scratch / "mods");
  std::filesystem::rename(scratch / "moved", scratch / "mods/any name");
  EXPECT_EQ(sim({"--load", save, "--ticks", "0"})["checksum"], first["checksum"]);
}

TEST_F(Modding, AnInstalledModThatCannotBeLoadedIsNotCalledMissing) {
  const std::string save = scratch / "a.save";
  sim({"--mod", copy_the_apiary("bees"), "--tiles", "64", "--ticks", "1", "--save", save});
  std::filesystem::create_directory(scratch / "mods");
  std::filesystem::rename(scratch / "bees", scratch / "mods/bees");
  scratch.write("mods/bees/mod.toml", "name = 'apiary'\nneeds_game = '999'");
  const auto tells_why = testing::ContainsRegex(
      "\"apiary\", which cannot be loaded: .*bees/mod.toml:2: this mod needs Inglewold 999");
  EXPECT_THAT(run({"sim", "--load", save, "--ticks", "1"}).err, tells_why);
  EXPECT_THAT(errors_in({}, "needs = ['apiary']"), testing::ElementsAre(tells_why));

  install_mod(scratch, "cider", "label = Cider");
  EXPECT_THAT(errors_in({}, "needs = ['cider']"),
              testing::ElementsAre(testing::HasSubstr("cider/mod.toml:2")));
}

TEST_F(Modding, ValuesThatDoNotGoTogetherHideNoOtherMistakeAndABadValueMakesNoneUp) {
  using testing::ContainsRegex;
  EXPECT_THAT(
      errors_in({{"buildings.toml",
                  "[hut]\nmodel = 'brewry'\ndoor = [1, 1]\ntrading_post = true\n"
                  "[mill]\nsize = [0, 0]"}}),
      testing::ElementsAre(ContainsRegex(":2: .*mean \"brewery\""), ContainsRegex(":3: the door"),
                           ContainsRegex(":4: a trading post"), ContainsRegex(":6: \"size\"")));
}

TEST_F(Modding, CheckListsEveryMistakeWithItsFileItsLineAndACure) {
  const std::string mod = install_mod(
      scratch, "bad", "lable = 'Bad'\nscripts = ['a.lua']",
      {{"a.lua", "\nif then"},
       {"buildings.toml",
        "[hut]\ncost = { wod = 1 }\nbeds = -1\n[mill]\ndoor = [1, 1]\n[well]\nmodel = '../x.glb'"},
       {"goods.toml", "[wood]\nmodel = 'lgos'\n[fish]\ncarry = many"},
       {"looks/dim.toml", "based_on = 'storybook'\nhaze_m = 0"},
       {"scenarios/camp.toml", "'+buildings' = [{ kind = 'hutt', near = [0, 0] }]"},
       {"textures/ground/grsas.png", ""},
       {"translations/de.po", "msgid Wood"}});
  const Outcome outcome = run({"check", mod, "--json"});
  EXPECT_EQ(outcome.code, 2);
  const auto says = [](const char* pattern) { return testing::ContainsRegex(pattern); };
  EXPECT_THAT(
      nlohmann::json::parse(outcome.out)["errors"].get<Words>(),
      testing::ElementsAre(
          says("a.lua:2: "), says("buildings.toml:2: .*mean \"wood\""),
          says("buildings.toml:3: .*from 0 to 100"), says("buildings.toml:5: the door"),
          says("buildings.toml:7: .*outside the mod"), says("goods.toml:2: .*mean \"logs\""),
          says("goods.toml:4:.*in quotes"), says("dim.toml:2: "),
          says("mod.toml:2: .*mean \"label\""), says("camp.toml:1: .*mean \"hut\""),
          says("grsas.png: .*mean \"grass\""), says("de.po:1: .*quotes")));
}

TEST_F(Modding, CheckNamesWhatTheGameWouldNeverRead) {
  using testing::ContainsRegex;
  EXPECT_THAT(
      errors_in({{"scenario/a.toml", ""},
                 {"shaders/sky.frag", ""},
                 {"textures/dirt.png", ""},
                 {"textures/ground/dirt.webp", ""},
                 {"tour.toml", ""},
                 {"translations/german.po", ""}}),
      testing::UnorderedElementsAre(
          ContainsRegex("scenario: .*mean \"scenarios\""), ContainsRegex("shaders: .*remove"),
          ContainsRegex("dirt.png: .*textures/ground/"), ContainsRegex("dirt.webp: .*png or"),
          ContainsRegex("tour.toml: .*remove"), ContainsRegex("german.po: .*de.po")));
}

TEST_F(Modding, CheckLeavesHarmlessFilesAlone) {
  EXPECT_THAT(
      errors_in({{"README.md", ""},
                 {"LICENSE", ""},
                 {".git/config.toml", ""},
                 {"screenshots/a.png", ""},
                 {"scenery/a.blend", ""},
                 {"tools/pyproject.toml", ""},
                 {"textures/dirt.xcf", ""},
                 {"textures/ground/dirt.png", encode_png(Image({8, 8}))},
                 {"textures/ground/dirt.tif", ""},
                 {"translations/words.pot", ""},
                 {"translations/pt_BR.po", "msgid \"{} of {}\"\nmsgstr \"{1} {{}} {0} {1}\""}}),
      testing::IsEmpty());
}

TEST_F(Modding, CheckFindsWordsAndRangesThatCannotWork) {
  using testing::ContainsRegex;
  EXPECT_THAT(
      errors_in({{"situations.toml",
                  "[toll]\nlabel = 'At {place}'\ndescription = '{persn} asks.'\nomen = 'danger'\n"
                  "at_least = 9\nat_most = 3\nchoices = ["
                  "{ label = 'Yes', outcome = { description = '{person} nods.' } },"
                  "{ label = 'No', outcome = { description = 'Well.' } }]\n"},
                 {"translations/de.po", "msgid \"{} bees\"\nmsgstr \"{} {} Bienen\""}}),
      testing::ElementsAre(ContainsRegex("situations.toml:2: .*to a description"),
                           ContainsRegex("situations.toml:3: .*mean \".person.\""),
                           ContainsRegex("situations.toml:5: .*swap"),
                           ContainsRegex("de.po:2: .*2 against 1")));
}

TEST_F(Modding, CheckOffersACureForHabitsFromElsewhere) {
  using testing::ContainsRegex;
  EXPECT_THAT(errors_in({{"a.lua", "if 1 != 2 then end"},
                         {"buildings.toml", "[hut]\ncost = { berry = 1 }"},
                         {"goods.toml", "[[jam]]\nlabel = 'Jam'"},
                         {"steward.toml", "+wants = [\n]"}},
                        "scripts = ['a.lua']"),
              testing::ElementsAre(ContainsRegex("a.lua:1: .*~="),
                                   ContainsRegex("buildings.toml:2: .*mean \"berries\""),
                                   ContainsRegex("goods.toml:1: .*not a list"),
                                   ContainsRegex("steward.toml:1:.*key in quotes")));
}

TEST_F(Modding, ASituationOfAModArisesAndItsMistakesAreFound) {
  const std::string situation =
      "[toll]\nlabel = 'A toll'\ndescription = 'Pay.'\nomen = 'danger'\nchoices = ["
      "{ label = 'Yes', outcome = { description = 'Paid.', coin = 777 } },"
      "{ label = 'No', outcome = { description = 'Well.' } }]\n";
  std::string only;
  const auto content = load_game_content();
  for (const std::string& name : content->situations.names()) {
    only += "-" + name + " = true\n";
  }
  const std::string mod = install_mod(scratch, "toll", "", {{"situations.toml", only + situation}});
  const auto report =
      sim({"--mod", mod, "--scenario", "region", "--tiles", "64", "--steward", "--ticks", "4000"});
  EXPECT_GT(report["region"]["coin"], 777);
  install_mod(scratch, "toll", "", {{"situations.toml", "[fair]\nomen = 'harvst'\nchoices = []"}});
  EXPECT_THAT(run({"check", mod}).err, testing::AllOf(testing::HasSubstr("mean \"harvest\""),
                                                      testing::HasSubstr("2 to 4 values")));
}

TEST_F(Modding, CheckTakesAScenarioOrALookAlone) {
  EXPECT_EQ(run({"check", data_folder() / "looks/natural.toml", "--json"}).json()["kind"], "look");
  EXPECT_EQ(run({"check", data_folder() / "appearances/Alder.toml", "--json"}).json(),
            nlohmann::json::parse(R"({"kind": "appearance", "errors": [], "warnings": []})"));
  const std::string scenario = scratch.write(
      "mine.toml", "tiles = 64\nsettlers = 2\nbuildings = [{ kind = 'hives', near = [0, 0] }]");
  expect_refusal({"check", scenario}, "mine.toml:3: unknown building");
  EXPECT_EQ(run({"check", scenario, "--mod", INGLEWOLD_APIARY, "--json"}).json()["kind"],
            "scenario");
}

TEST_F(Modding, ALookOfAModCannotBeBasedOnAFileOutsideIt) {
  scratch.write("secret", "based_on = 'storybook'");
  const std::string mod = install_mod(
      scratch, "m", "", {{"looks/a.toml", "based_on = '" + (scratch / "secret").string() + "'"}});
  expect_refusal({"check", mod}, "a.toml:1: unknown look");
}

TEST_F(Modding, TwoModsMayEachHaveAScriptOfOneName) {
  const auto counter = [&](const char* name, const char* step) {
    return install_mod(
        scratch, name, "scripts = ['main.lua']",
        {{"main.lua", std::string("every(10, function() state.n = (state.n or 0) + ") + step +
                          " print(state.n) end)"}});
  };
  const std::string save = scratch / "a.save";
  sim({"--mod", counter("ones", "1"), "--mod", counter("tens", "10"), "--tiles", "64", "--ticks",
       "15", "--save", save});
  EXPECT_EQ(run({"sim", "--load", save, "--ticks", "10"}).err, "2\n20\n");
}

TEST_F(Modding, TheSwitchesAreKeptAndCountOnlyForAPlayer) {
  install_mod(scratch, "a", "");
  install_mod(scratch, "b", "needs = ['a']");
  install_mod(scratch, "c", "");
  ModShelf().toggle("b");
  ModShelf().toggle("c");
  ModShelf().load_earlier("b");
  ModShelf().load_earlier("c");
  EXPECT_EQ(names_of(mods_for_a_new_game({}, true)), "acb");
  EXPECT_EQ(names_of(mods_for_a_new_game({}, false)), "");
  ModShelf().toggle("a");
  EXPECT_EQ(names_of(ModShelf().switched_on()), "c");
  std::filesystem::remove_all(scratch / "mods/c");
  EXPECT_THAT(ModShelf().troubles(), testing::ElementsAre(testing::HasSubstr("\"c\" is off")));
}

TEST_F(Modding, APhotographTakesThePlaceOfAGroundLayerAndIsMadeToTile) {
  constexpr int kRock = static_cast<int>(GroundLayer::kRock);
  Image photograph({600, 400});
  for (const Tile pixel : photograph.bounds()) {
    photograph[pixel] = {pixel.x * 255 / 600, 0, 0, 255};
  }
  const std::string mod =
      install_mod(scratch, "m", "", {{"textures/ground/Rock.PNG", encode_png(photograph)}});
  show_with_mods(mods_for_a_new_game({mod}, false));
  const GroundTexture& rock = ground_textures()[kRock];
  EXPECT_NEAR(rock.mean.r, 0.5, 0.02);
  EXPECT_EQ(rock.mean.g, 0);
  EXPECT_NEAR((rock.levels[0][{0, 9}].r), (rock.levels[0][{kGroundTextureTexels - 1, 9}].r), 3);
  show_with_mods({});
  EXPECT_GT(ground_textures()[kRock].mean.g, 0.4);
}

}  // namespace
}  // namespace inglewold
