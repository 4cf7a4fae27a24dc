#include "support/waiting.hpp"
#include "town_in_a_folder.hpp"

namespace inglewold {
namespace {

class Snapshots : public KeptGames {
 protected:
  static constexpr Tick kPlayed = 3 * kTicksPerDay;

  /// As `sim` does, with no keepsakes. Returns the checksum of a tick before the end.
  std::uint64_t record_bare_game() {
    Playthrough game(new_camp(1, 64), {}, kStewarded, {{.folder = scratch / "replays"}});
    game.run(kPlayed - 1);
    const std::uint64_t sum = checksum(game.world());
    game.run(1);
    game.save_to(scratch / "bare.save");
    recording = recording_of(game);
    return sum;
  }

  void play_a_town(const Keeping& kept) {
    Playthrough game(new_camp(1, 64), {{++towns << 32U, "Wick"}}, kStewarded, kept);
    game.run(kPlayed);
    quick_save(game);
    recording = recording_of(game);
  }

  Playthrough watch(std::size_t budget = 1U << 26U) {
    Replay replay = open_replay(recording, game_content(), false);
    Keeping kept = keeping(budget);
    kept.watched = recording;
    return {std::move(replay.first_world), std::move(replay.recording), {.threads = 1}, kept};
  }

  static void let_it_scout(Playthrough& game) {
    ASSERT_TRUE(eventually([&] {
      game.tend();
      return !game.is_busy();
    }));
  }

  static void expect_short_jumps(Playthrough& game) {
    for (Tick tick = kPlayed - 1; tick > 0; tick -= kTicksPerDay * 2 / 7) {
      game.seek(0, tick);
      EXPECT_LE(game.ticks_to_go(), Keepsakes::kLongestGap) << tick;
    }
  }

  [[nodiscard]] std::size_t bytes_on_disk() const {
    std::size_t total = 0;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(scratch / "replays")) {
      total += entry.path().parent_path().extension() == ".rewind" ? entry.file_size() : 0;
    }
    return total;
  }

  std::filesystem::path recording;
};

TEST_F(Snapshots, AReplayThatHasNoneMakesThemInTheBackgroundAndWritesNothing) {
  const std::uint64_t expected = record_bare_game();
  Playthrough game = watch();
  let_it_scout(game);
  EXPECT_EQ(game.world().tick, 0);
  expect_short_jumps(game);
  go_to(game, 0, kPlayed - 1);
  EXPECT_EQ(checksum(game.world()), expected);
  EXPECT_FALSE(game.comparisons().divergence);
  EXPECT_EQ(bytes_on_disk(), 0U);
}

TEST_F(Snapshots, ALoadedGameThatHasNoneMakesThemOnce) {
  const std::uint64_t expected = record_bare_game();
  {
    Playthrough game = resume(scratch / "bare.save");
    let_it_scout(game);
  }
  Playthrough game = resume(scratch / "bare.save");
  EXPECT_FALSE(game.rewinder()->is_scouting());
  expect_short_jumps(game);
  go_to(game, 0, kPlayed - 1);
  EXPECT_EQ(checksum(game.world()), expected);
}

TEST_F(Snapshots, AReplayStartsFromThoseOfItsGameAndNeverDeletesThem) {
  play_a_town(keeping());
  const std::size_t before = bytes_on_disk();
  EXPECT_LE(watch(before / 2).rewinder()->keepsakes().bytes(), before / 2);
  EXPECT_EQ(bytes_on_disk(), before);
  Playthrough game = watch();
  expect_short_jumps(game);
}

TEST_F(Snapshots, AllTownsShareADiskBudgetAndOnlySnapshotsGiveWay) {
  play_a_town(keeping());
  const std::filesystem::path first = recording;
  const std::size_t of_one_town = bytes_on_disk();
  Keeping kept = keeping();
  kept.rewind_disk_bytes = of_one_town * 3 / 2;
  play_a_town(kept);
  const auto stray = std::filesystem::path(recording).replace_extension(".rewind") / "mine.save";
  write_file_atomically(stray, "");
  play_a_town(kept);
  EXPECT_LE(bytes_on_disk(), kept.rewind_disk_bytes);
  EXPECT_FALSE(exists(std::filesystem::path(first).replace_extension(".rewind")));
  EXPECT_FALSE(watch().rewinder()->is_scouting()) << "the latest town keeps all of its own";

  kept.rewind_disk_bytes = 0;
  play_a_town(kept);
  EXPECT_EQ(bytes_on_disk(), 0U);
  EXPECT_TRUE(exists(first) && exists(stray));
  EXPECT_THAT(all_saves_in(scratch / "saves"), testing::SizeIs(4));
}

}  // namespace
}  // namespace inglewold
