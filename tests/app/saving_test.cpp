#include "program.hpp"

namespace inglewold {
namespace {

class SavingCommands : public CommandLine {
 protected:
  nlohmann::json sim(Words words) {
    words.insert(words.begin(), {"sim", "--steward", "--json"});
    return run(words).json();
  }

  std::string save = scratch / "a.save";
  std::string recording = scratch / "a.replay";
};

TEST_F(SavingCommands, AGameLoadedInANewProcessGoesOnAndIsRecordedAsAnUnbrokenOne) {
  const auto first = sim(
      {"--tiles", "64", "--name", "Éa", "--ticks", "1203", "--save", save, "--record", recording});
  const auto second =
      sim({"--load", save, "--ticks", "2500", "--save", save, "--record", recording});
  const auto unbroken = sim({"--tiles", "64", "--ticks", "3703"});
  EXPECT_EQ(second["checksum"], unbroken["checksum"]);
  EXPECT_EQ(first["produced"]["wood"].get<int>() + second["produced"]["wood"].get<int>(),
            unbroken["produced"]["wood"]);

  const auto replayed = run({"replay", recording, "--threads", "3", "--json"}).json();
  EXPECT_EQ(replayed["checksum"], unbroken["checksum"]);
  EXPECT_EQ(replayed["commands"], unbroken["commands"]);
  EXPECT_TRUE(replayed["divergedAt"].is_null());
  EXPECT_EQ(run({"replay", recording, "--rerun", "--json"}).json()["compared"], 0);

  const auto checked = run({"check", save, "--json"}).json();
  EXPECT_EQ(checked["name"], "Éa");
  EXPECT_EQ(checked["time"], "12:10");
  EXPECT_EQ(run({"check", recording, "--json"}).json()["branches"][0]["to"], 3703);
}

TEST_F(SavingCommands, AReplayStopsOrRunsOnToATickAndADiffShowsWhatDiffers) {
  const std::string other = scratch / "b.save";
  sim({"--tiles", "64", "--ticks", "900", "--save", save, "--record", recording});
  EXPECT_EQ(run({"replay", recording, "--until", "900", "--save", other}).code, 0);
  EXPECT_EQ(run({"diff", save, other}).code, 0);
  EXPECT_EQ(run({"replay", recording, "--until", "905", "--save", other}).code, 0);
  const Outcome differs = run({"diff", save, other});
  EXPECT_EQ(differs.code, 1);
  EXPECT_THAT(differs.out, testing::StartsWith("tick: 900 → 905\n"));
}

TEST_F(SavingCommands, ContinuingPassesOverADamagedSaveAndSaysSo) {
  std::filesystem::create_directory(scratch / "saves");
  sim({"--tiles", "64", "--ticks", "5", "--save", scratch / "saves/a.save"});
  scratch.write("saves/b.save", "IngleSav");
  const Outcome outcome = run({"sim", "--continue", "--ticks", "1", "--json"});
  EXPECT_EQ(outcome.json()["tick"], 6);
  EXPECT_THAT(outcome.err, testing::HasSubstr("b.save: is cut short"));
}

TEST_F(SavingCommands, BadFilesAndFlagsAreRefusedByName) {
  const std::string foreign = scratch.write("foreign", "hello");
  expect_refusal({"check", foreign}, "foreign: is not a save");
  expect_refusal({"replay", foreign}, "foreign: is not a recording");
  expect_refusal({"sim", "--load", save, "--ticks", "1"}, "a.save: cannot be read");
  expect_refusal({"sim", "--load", save, "--seed", "2", "--ticks", "1"},
                 "cannot be used with --seed");
  expect_refusal({"sim", "--continue", "--ticks", "1"}, "there is no save in");
  expect_refusal({"sim", "--tiles", "64", "--ticks", "1", "--save", scratch / "no/a"},
                 "cannot be written");
  expect_refusal({"--set", "rewind.memory=1"}, "did you mean \"rewind.memory_mib\"");
}

}  // namespace
}  // namespace inglewold
