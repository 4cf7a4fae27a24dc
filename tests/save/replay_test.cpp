#include "save/codec.hpp"
#include "town_in_a_folder.hpp"

namespace inglewold {
namespace {

using Replays = KeptGames;

TEST_F(Replays, AGameAnotherAndTheFirstAgainAllEndAsTheyDid) {
  Playthrough camp = start(new_camp(1, 64));
  Playthrough town = start(new_town(2));
  camp.run(kTicksPerDay + 7);
  ASSERT_FALSE(camp.submit(SetTarget{0, good("wood"), 77}));
  town.run(kTicksPerDay / 2);
  for (Playthrough* game : {&camp, &town, &camp}) {
    game->finish_recording();
    const Watched watched = watch_file(recording_of(*game), 3);
    EXPECT_EQ(watched.checksum, checksum(game->world()));
    EXPECT_FALSE(watched.comparisons.divergence);
    EXPECT_GT(watched.comparisons.compared, game->world().tick / kTicksPerHour);
  }
}

/// The same recording, with the dice's checksum changed at one tick.
std::string with_a_difference_at(Tick tick, const Recording& recording,
                                 const std::filesystem::path& path) {
  write_file_atomically(path, encode_recording_start(recording));
  const auto writer = RecordingWriter::open(path, std::filesystem::file_size(path));
  const Branch& branch = recording.branches()[0];
  const std::string_view parts = State::kFieldNames;
  const auto dice = std::ranges::count(parts.substr(0, parts.find("dice")), ',');
  int written = 0;
  for (Mark mark : branch.own_marks) {
    for (; written < mark.commands; ++written) {
      writer->append({0, Order{branch.commands[written]}});
    }
    mark.checksums[dice] += mark.tick == tick ? 1 : 0;
    writer->append({0, mark});
  }
  return path;
}

TEST_F(Replays, ADifferenceIsCaughtEarlyMidwayAndLastAndItsPartIsNamed) {
  Playthrough game = start(new_camp(1, 64));
  game.run(10 * kTicksPerHour + 5);
  game.finish_recording();
  for (const Tick tick : {0, kTicksPerHour, 5 * kTicksPerHour, game.world().tick}) {
    const Watched watched =
        watch_file(with_a_difference_at(tick, game.history()->recording(), scratch / "planted"));
    const Divergence divergence = watched.comparisons.divergence.value_or(Divergence{-1});
    EXPECT_EQ(divergence.tick, tick);
    EXPECT_THAT(divergence.parts, testing::ElementsAre("dice"));
    EXPECT_EQ(watched.comparisons.compared, 12);
  }
}

TEST_F(Replays, ABugIsWatchedAgainAndIsGoneInARerun) {
  Playthrough game = start(new_camp(1, 64), {.threads = 1, .fault = System::kAssignment});
  game.run(5 * kTicksPerHour);
  EXPECT_EQ(watch_file(recording_of(game)).checksum, checksum(game.world()));
  Simulation mended(new_camp(1, 64), false, 1);
  mended.run(5 * kTicksPerHour);
  EXPECT_NE(checksum(mended.world()), checksum(game.world()));
  EXPECT_EQ(watch_to_the_end(open_replay(recording_of(game), game_content(), true)).checksum,
            checksum(mended.world()));
}

TEST_F(Replays, OneOfOtherRulesIsRerunAndSaysSo) {
  const Playthrough game = start(new_camp(1, 64));
  RecordingHead head = game.history()->recording().head();
  ++head.rules.version;
  const Recording other(head, game.history()->recording().start(), kFormatVersion);
  const Replay replay =
      open_replay(scratch.write("other", encode_recording_start(other)), game_content(), false);
  EXPECT_TRUE(replay.is_a_rerun);
  EXPECT_THAT(replay.notes, testing::ElementsAre(testing::HasSubstr("under rules of version")));
}

TEST_F(Replays, OneThatACrashCutAnywhereStillPlaysButADamagedOneIsRefused) {
  Playthrough game = start(new_camp(1, 64));
  game.run(4 * kTicksPerHour);
  const std::string whole = bytes_in(recording_of(game));
  for (const std::size_t lost : {1, 17, 90}) {
    const Watched watched = watch_file(scratch.write("cut", whole.substr(0, whole.size() - lost)));
    EXPECT_GE(watched.tick, 3 * kTicksPerHour);
    EXPECT_FALSE(watched.comparisons.divergence);
  }
  EXPECT_EQ(watch_file(scratch.write("zeros", whole + std::string(99, '\0'))).tick,
            4 * kTicksPerHour);
  const std::string zeroed = whole.substr(0, whole.size() - 40) + std::string(40, '\0');
  EXPECT_GE(watch_file(scratch.write("zeroed", zeroed)).tick, 3 * kTicksPerHour);
  for (std::size_t back = 1; back < 300; back += 7) {
    std::string flipped = whole;
    flipped[whole.size() - back] ^= 4;
    EXPECT_THAT(refusal_of([&] { return read_recording(scratch.write("flipped", flipped)); }),
                testing::HasSubstr("flipped: is damaged"));
  }
}

TEST_F(Replays, ARecordingCarriesOnAcrossQuittingAndLoadingThoughItsEndWasCut) {
  std::filesystem::path save;
  std::filesystem::path recording;
  {
    Playthrough game = start(new_camp(1, 64));
    game.run(2000);
    save = quick_save(game);
    recording = recording_of(game);
  }
  std::filesystem::resize_file(recording, std::filesystem::file_size(recording) - 5);
  Playthrough game = resume(save);
  game.run(4000);
  EXPECT_EQ(recording_of(game), recording);
  const Watched watched = watch_file(recording);
  EXPECT_EQ(watched.checksum, checksum(game.world()));
  EXPECT_EQ(watched.comparisons.compared, 11);

  // A second game of the same save must not write into the first one's file.
  const Playthrough twin = resume(save);
  EXPECT_NE(recording_of(twin), recording);
  EXPECT_EQ(twin.history()->recording().head().began_at, 0);
}

TEST_F(Replays, ALoadedGameSetsAsideARecordingThatIsNotItsPast) {
  const std::filesystem::path path = scratch.write("a.replay", "another town's history");
  Playthrough game(founded_on(new_camp(1, 64), 2), {.moment = {kTicksPerDay}}, {},
                   {{.file = path}});
  EXPECT_EQ(bytes_in(scratch / "a-earlier.replay"), "another town's history");
  EXPECT_THAT(game.take_tidings().at(0).words, testing::HasSubstr("a-earlier.replay"));
}

TEST_F(Replays, WatchingOneNeverReplacesTheTownsOwnSaves) {
  Playthrough game = start(new_camp(1, 64));
  game.run(900);
  const std::filesystem::path save = quick_save(game);
  Replay replay = open_replay(recording_of(game), game_content(), false);
  Playthrough watching(std::move(replay.first_world), std::move(replay.recording), {}, keeping());
  EXPECT_NE(quick_save(watching), save);
  EXPECT_EQ(read_save_header(save).moment.tick, 900);
}

TEST_F(Replays, ASaveWhoseRecordingIsLostBeginsANewOneAndSaysSo) {
  Playthrough first = start(new_camp(1, 64));
  first.run(1000);
  const std::filesystem::path save = quick_save(first);
  std::filesystem::remove_all(scratch / "replays");
  Playthrough game = resume(save);
  EXPECT_THAT(game.take_tidings().at(0).words, testing::HasSubstr("begins here"));
  game.run(800);
  EXPECT_EQ(watch_file(recording_of(game)).checksum, checksum(game.world()));
}

}  // namespace
}  // namespace inglewold
