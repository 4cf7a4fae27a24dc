#include "program.hpp"
#include "support/mods.hpp"

namespace inglewold {
namespace {

class ModCheck : public CommandLine {
 protected:
  Words listed(const char* sort, const std::string& mod) {
    return nlohmann::json::parse(run({"check", mod, "--json"}).out)[sort].get<Words>();
  }

  static auto says(const char* pattern) { return testing::ContainsRegex(pattern); }
};

TEST_F(ModCheck, WarningsNameWhatIsSeldomMeantAndDoNotFailIt) {
  const std::string mod =
      install_mod(scratch, "m", "scripts = ['a.lua']",
                  {{"a.lua", "if state.never then\ngame.notfy('a')\nrequire('b')\nend"},
                   {"buildings.toml", "[hut]\ngroup = 'village'\n[mill]\ngroup = 'Wood'"},
                   {"scripts/b.lua", ""},
                   {"types/verbs.lua", "---@meta\n"}});
  EXPECT_THAT(listed("warnings", mod),
              testing::ElementsAre(says("a.lua:2: warning: .*mean \"game.notify\""),
                                   says("a.lua:3: .*has no \"require\""),
                                   says("buildings.toml:2: .*mean \"Village\""),
                                   says("b.lua: .*add \"scripts/b.lua\"")));
  const Outcome outcome = run({"check", mod});
  EXPECT_EQ(outcome.code, 0);
  EXPECT_THAT(outcome.err, says("a.lua:2: warning"));
  EXPECT_THAT(listed("warnings", INGLEWOLD_APIARY), testing::IsEmpty());
}

TEST_F(ModCheck, ASyntaxErrorInTheManifestIsItsOnlyMistake) {
  const std::string mod =
      install_mod(scratch, "m", "", {{"mod.toml", "name = m\nscripts = [a.lua]"}, {"a.lua", ""}});
  EXPECT_THAT(listed("errors", mod),
              testing::ElementsAre(says("mod.toml:1:"), says("mod.toml:2:")));
  EXPECT_THAT(listed("warnings", mod), testing::IsEmpty());
}

TEST_F(ModCheck, MisnamedFilesAreToldWithTheirLikelyNames) {
  const std::string mod = install_mod(scratch, "m", "scripts = ['mian.lua', 'a.lua', 'b.lua']",
                                      {{"a.lua", "// Note"},
                                       {"b.lua", "state.n += 1"},
                                       {"buildings.toml", "[hut]\nmodel = 'Hut.glb'"},
                                       {"data/goods.toml", ""},
                                       {"models/hut.glb", ""},
                                       {"scenarios/a.toml.txt", ""},
                                       {"scripts/main.lua", ""}});
  EXPECT_THAT(listed("errors", mod),
              testing::ElementsAre(says("a.lua:1: .*with --"), says("b.lua:1: .*n = n"),
                                   says("buildings.toml:2: .*mean \"models/hut.glb\""),
                                   says("data/goods.toml: .*make it \"goods.toml\""),
                                   says("mod.toml:2: .*mean \"scripts/main.lua\""),
                                   says("a.toml.txt: .*make it \"scenarios/a.toml\"")));
  expect_refusal({"check", scratch / "mods"}, "the folder \"m\" in it");
  std::filesystem::rename(mod + "/mod.toml", mod + "/mod.toml.txt");
  expect_refusal({"check", mod}, "rename \"mod.toml.txt\"");
}

}  // namespace
}  // namespace inglewold
