#pragma once

#include "core/files.hpp"
#include "save/blocks.hpp"
#include "save/playthrough.hpp"
#include "save/replay.hpp"
#include "support/camp.hpp"
#include "support/scratch.hpp"

namespace inglewold {

/// Games that keep their files in one scratch folder.
class KeptGames : public testing::Test {
 protected:
  static constexpr Conduct kStewarded{.steward = true, .threads = 1};

  [[nodiscard]] Keeping keeping(std::size_t rewind_bytes = 1U << 26U) const {
    return {{.folder = scratch / "replays"}, scratch / "saves", 2, rewind_bytes};
  }

  Playthrough start(World world, Conduct conduct = kStewarded) {
    return {std::move(world), {{++towns << 32U, "Ü/../wick"}}, conduct, keeping()};
  }

  Playthrough resume(const std::filesystem::path& path) {
    LoadedSave save = load_save(path, game_content());
    EXPECT_THAT(save.revived.notes, testing::IsEmpty());
    return {std::move(save.revived.world), save.header, kStewarded, keeping()};
  }

  static std::filesystem::path quick_save(Playthrough& game) {
    game.save(SaveKind::kQuick);
    game.finish_saving();
    return shelf_of(game).path_for(SaveKind::kQuick, 0);
  }

  static Shelf shelf_of(const Playthrough& game) { return game.shelf().value_or(Shelf({}, {}, 0)); }
  static std::filesystem::path recording_of(const Playthrough& game) {
    return game.history()->writer()->path();
  }
  static std::string bytes_in(const std::filesystem::path& path) {
    return read_file(path, kLargestStoredFileBytes);
  }

  static std::string troubles_of(Playthrough& game) {
    std::string troubles;
    for (const Tiding& tiding : game.take_tidings()) {
      troubles += tiding.kind == Tiding::Kind::kTrouble ? tiding.words : "";
    }
    return troubles;
  }

  static void go_to(Playthrough& game, int branch, Tick tick) {
    game.seek(branch, tick);
    game.run(game.ticks_to_go());
  }

  Scratch scratch;
  std::uint64_t towns = 0;
};

struct Watched {
  Tick tick = 0;
  std::uint64_t checksum = 0;
  Comparisons comparisons;
};

inline Watched watch_to_the_end(Replay replay, int threads = 1) {
  const Conduct conduct{.threads = threads, .fault = replay.fault()};
  Playthrough watching(std::move(replay.first_world), std::move(replay.recording), conduct, {});
  watching.run(kLastTick);
  return {watching.world().tick, checksum(watching.world()), watching.comparisons()};
}

inline Watched watch_file(const std::filesystem::path& path, int threads = 1) {
  return watch_to_the_end(open_replay(path, game_content(), false), threads);
}

}  // namespace inglewold
