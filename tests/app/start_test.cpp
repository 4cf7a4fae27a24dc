#include "app/set_up.hpp"
#include "app/view_choice.hpp"
#include "program.hpp"

namespace inglewold {
namespace {

using Starting = CommandLine;

TEST_F(Starting, AShotIgnoresThePlayersSettingsButNotItsFlags) {
  const auto picture_with = [&](const Words& more) {
    Words arguments{"shot", "--tiles", "64", "--size", "64x36", "--out", scratch / "a.png"};
    arguments.insert(arguments.end(), more.begin(), more.end());
    EXPECT_EQ(run(arguments).code, 0);
    return text_of("a.png");
  };
  const std::string plain = picture_with({});
  scratch.write("settings.toml", "[graphics]\nexposure = 200\nlook = \"natural\"\n");
  EXPECT_TRUE(picture_with({}) == plain);
  EXPECT_FALSE(picture_with({"--set", "graphics.exposure=200"}) == plain);
  expect_refusal({"--menu", "grafics"}, R"(did you mean "graphics"?)");
  expect_refusal({"--set", "graphics.exposure=9999"}, "from 40 to 250");
  expect_refusal({"--set", "keys.jump=Spacebar"}, "Spacebar");
}

TEST_F(Starting, AFlagBeatsTheFileAndTheFileSaysWhatIsKeptOfAGame) {
  setenv("INGLEWOLD_HOME", scratch.path().c_str(), 1);
  scratch.write("settings.toml", R"(graphics = {look = "natural", quality = "high"}
autosave = {keep = 7}
rewind = {memory_mib = 2, disk_mib = 3})");
  std::vector<std::string> notes;
  const ViewOptions flags{.quality = "low"};
  const Settings settings = chosen_settings(flags, notes);
  EXPECT_EQ(chosen_quality(flags, settings).name, "low");
  EXPECT_EQ(chosen_look(flags, settings).file.stem(), "natural");
  const Keeping keeping = keeping_of_a_player(settings);
  EXPECT_EQ(keeping.autosaves, 7);
  EXPECT_EQ(keeping.rewind_bytes, 2U << 20U);
  EXPECT_EQ(keeping.rewind_disk_bytes, 3U << 20U);
}

/// The folder's name has spaces and non-Latin letters, like every Scratch.
TEST_F(Starting, GermanAndTurkishLocalesGiveTheSameBytesAndChecksums) {
  std::filesystem::create_directory(scratch / "locales");
  const auto made_under = [&](const std::string& locale) {
    const Words variables{"LOCPATH=" + (scratch / "locales").string(), "LC_ALL=" + locale,
                          "LANGUAGE=en"};
    const Outcome played = run({"sim", "--tiles", "64", "--ticks", "300", "--steward", "--json",
                                "--save", scratch / "a.save", "--dump", scratch / "dump"},
                               variables);
    const Outcome shot = run({"shot", "--load", scratch / "a.save", "--size", "64x36", "--set",
                              "look.haze_m=60.5", "--json", "--out", scratch / "a.png"},
                             variables);
    return std::tuple(played.json()["checksum"], shot.json()["checksum"], text_of("dump"),
                      text_of("a.png"));
  };
  const auto plain = made_under("C");
  for (const std::string name : {"de_DE", "tr_TR"}) {
    ASSERT_EQ(
        execute({"localedef", "-i", name, "-f", "UTF-8", scratch / "locales" / (name + ".UTF-8")})
            .code,
        0);
    EXPECT_TRUE(made_under(name + ".UTF-8") == plain) << name;
  }
}

}  // namespace
}  // namespace inglewold
