#include <fmt/core.h>
#include <sys/resource.h>
#include <unistd.h>

#include <csignal>

#include "support/troubled_disk.hpp"
#include "town_in_a_folder.hpp"

namespace inglewold {
namespace {

/// Files can grow no larger than this while it lives.
class FullDisk {
 public:
  explicit FullDisk(std::size_t bytes) {
    std::signal(SIGXFSZ, SIG_IGN);
    getrlimit(RLIMIT_FSIZE, &usual_);
    const rlimit full{bytes, usual_.rlim_max};
    setrlimit(RLIMIT_FSIZE, &full);
  }
  FullDisk(const FullDisk&) = delete;
  FullDisk& operator=(const FullDisk&) = delete;
  ~FullDisk() { setrlimit(RLIMIT_FSIZE, &usual_); }

 private:
  rlimit usual_{};
};

using Disks = KeptGames;

TEST_F(Disks, WhicheverStepOfAWriteFailsTheLastSaveStaysAndThePlayerIsTold) {
  Playthrough game = start(new_camp(1, 64));
  const std::filesystem::path path = quick_save(game);
  const std::string last = bytes_in(path);
  const auto expect_failure = [&](const char* cause) {
    game.run(10);
    quick_save(game);
    EXPECT_THAT(troubles_of(game), testing::HasSubstr(cause));
    EXPECT_EQ(bytes_in(path), last);
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(scratch / "saves"), {}), 1);
  };
  std::filesystem::create_directory(fmt::format("{}.{}.part", path.string(), getpid()));
  expect_failure("Is a directory");
  {
    const FullDisk full(last.size() / 2);
    expect_failure("File too large");
  }
  disk_trouble.sync_fails = true;
  expect_failure("Input/output error");
  disk_trouble.sync_fails = false;
  EXPECT_EQ(read_save_header(quick_save(game)).moment.tick, 30);

  std::filesystem::remove(path);
  std::filesystem::create_directories(path / "in the way of renaming");
  quick_save(game);
  EXPECT_THAT(troubles_of(game), testing::HasSubstr("was not saved"));
}

TEST_F(Disks, AKillWhileSavingLeavesTheLastSaveAndTheNextClearsUp) {
  GTEST_FLAG_SET(death_test_style, "fast");
  const World camp = new_camp(1, 64);
  const std::string save = encode_save({}, camp, *camp.content);
  write_file_atomically(scratch / "a.save", save);
  const auto die_halfway = [&] {
    const FullDisk full(save.size() / 2);
    std::signal(SIGXFSZ, [](int) { raise(SIGKILL); });
    write_file_atomically(scratch / "a.save", save);
  };
  EXPECT_EXIT(die_halfway(), testing::KilledBySignal(SIGKILL), "");
  EXPECT_EQ(bytes_in(scratch / "a.save"), save);
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(scratch.path()), {}), 2);
  write_file_atomically(scratch / "a.save", save);
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(scratch.path()), {}), 1);
}

TEST_F(Disks, AGameGoesOnWhileADiskHangsAndItsSavesNeverOverlap) {
  Playthrough game = start(new_town(1));
  disk_trouble.sync_hangs = true;
  game.save(SaveKind::kAuto);
  ASSERT_TRUE(eventually([] { return disk_trouble.syncing == 1; }));
  for (int day = 0; day < 2; ++day) {
    game.run(kTicksPerDay);
    game.save(SaveKind::kAuto);
  }
  game.save(SaveKind::kQuick);
  EXPECT_EQ(game.world().tick, 2 * kTicksPerDay);
  EXPECT_THAT(shelf_of(game).list(), testing::IsEmpty());
  disk_trouble.sync_hangs = false;
  game.finish_saving();
  EXPECT_FALSE(disk_trouble.syncs_overlapped);
  EXPECT_EQ(shelf_of(game).list().size(), 2U);
}

TEST_F(Disks, QuittingFromThePastSavesThePresentThatCouldNotBeSavedBefore) {
  Playthrough game = start(new_camp(1, 64));
  game.run(900);
  disk_trouble.sync_fails = true;
  go_to(game, 0, 100);
  EXPECT_THAT(game.save_to_quit().value_or(""), testing::HasSubstr("Input/output error"));
  disk_trouble.sync_fails = false;
  EXPECT_EQ(game.save_to_quit(), std::nullopt);
  EXPECT_EQ(read_save_header(shelf_of(game).list().at(0).path).moment.tick, 900);
}

TEST_F(Disks, WithAutosavesOffQuittingSavesOnlyToMakeGoodASaveThatFailed) {
  Playthrough game(new_camp(1, 64), {}, kStewarded, {.saves_folder = scratch / "saves"});
  EXPECT_EQ(game.save_to_quit(), std::nullopt);
  disk_trouble.sync_fails = true;
  game.save(SaveKind::kQuick);
  EXPECT_NE(game.save_to_quit(), std::nullopt);
  disk_trouble.sync_fails = false;
  EXPECT_THAT(shelf_of(game).list(), testing::IsEmpty());
  EXPECT_EQ(game.save_to_quit(), std::nullopt);
  EXPECT_THAT(shelf_of(game).list(), testing::SizeIs(1));
}

TEST_F(Disks, ARecordingCatchesUpWhenAFullDiskHasRoomAgain) {
  Playthrough game = start(new_camp(1, 64));
  {
    const FullDisk full(bytes_in(recording_of(game)).size() + 50);
    game.run(3 * kTicksPerHour);
    EXPECT_THAT(troubles_of(game), testing::HasSubstr("File too large"));
  }
  game.run(kTicksPerHour);
  EXPECT_EQ(watch_file(recording_of(game)).checksum, checksum(game.world()));
}

}  // namespace
}  // namespace inglewold
