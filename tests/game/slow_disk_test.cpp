#include "game/simulation_thread.hpp"
#include "support/camp.hpp"
#include "support/scratch.hpp"
#include "support/troubled_disk.hpp"

namespace inglewold {
namespace {

/// Whether so many views are published, each of a later tick than the last.
bool views_go_on(SimulationThread& thread, int views) {
  Tick seen = thread.latest().view.tick;
  return eventually([&] {
    const Tick tick = thread.latest().view.tick;
    views -= std::exchange(seen, tick) < tick ? 1 : 0;
    return views == 0;
  });
}

TEST(SlowDisk, ViewsOfALargeTownGoOnWhileItsAutosaveHangsAndSavesNeverOverlap) {
  constexpr int kCopies = 100;
  constexpr int kViews = 20;
  const Scratch scratch;
  Playthrough game(found_world(game_content(), scenario_named("town"),
                               generate_repeating_valley(1, kPlotTiles), 1, kCopies),
                   {}, {.threads = 1},
                   {{.folder = scratch / "replays"}, scratch / "saves", 3, 1U << 26U});
  ASSERT_GE(game.world().people.size(), 5400);
  disk_trouble.sync_hangs = true;
  {
    SimulationThread thread(game, {Speed::kFastest});
    thread.submit(SaveKind::kAuto);
    EXPECT_TRUE(eventually([] { return disk_trouble.syncing == 1; }));
    EXPECT_TRUE(views_go_on(thread, kViews));
    thread.submit(SaveKind::kAuto);
    thread.submit(SaveKind::kQuick);
    EXPECT_TRUE(views_go_on(thread, kViews));
    EXPECT_EQ(disk_trouble.syncing, 1);
    EXPECT_THAT(all_saves_in(scratch / "saves"), testing::IsEmpty());
    disk_trouble.sync_hangs = false;
  }
  game.finish_saving();
  EXPECT_FALSE(disk_trouble.syncs_overlapped);
  EXPECT_THAT(all_saves_in(scratch / "saves"), testing::SizeIs(2)) << "one autosave is left out";
}

}  // namespace
}  // namespace inglewold
