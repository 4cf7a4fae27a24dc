#include "game/simulation_thread.hpp"
#include "support/camp.hpp"
#include "support/waiting.hpp"

namespace inglewold {
namespace {

int ticks_taken(TickClock& clock) {
  int ticks = 0;
  while (clock.take()) {
    ++ticks;
  }
  return ticks;
}

TEST(TickClock, GivesTheSameTicksAtAnyFrameRate) {
  for (const int frames_per_second : {16, 64, 256}) {
    TickClock clock;
    int ticks = 0;
    for (int frame = 0; frame < 10 * frames_per_second; ++frame) {
      clock.pass(1.0 / frames_per_second, Pace{Speed::kTriple}.ticks_per_second(false));
      ticks += ticks_taken(clock);
    }
    EXPECT_EQ(ticks, 300);
  }
}

TEST(TickClock, DoesNotRaceToCatchUpAfterAStall) {
  TickClock clock;
  clock.pass(60, 10);
  EXPECT_LE(ticks_taken(clock), 2);
}

TEST(Pace, NightsHurryUnlessThePlayerSaysNotOrPauses) {
  EXPECT_EQ(Pace{}.ticks_per_second(false), 10);
  EXPECT_EQ(Pace{}.ticks_per_second(true), Pace{Speed::kFastest}.ticks_per_second(false));
  EXPECT_EQ(Pace{.hurry_nights = false}.ticks_per_second(true), 10);
  EXPECT_EQ(Pace{.paused = true}.ticks_per_second(true), 0);
}

TEST(SimulationThread, AppliesAndTriesCommandsWhilePaused) {
  Playthrough playthrough(Field(1).world, {}, {.threads = 1}, {});
  SimulationThread thread(playthrough, {.paused = true});
  const Command hut = PlaceBuilding{building_kind("hut"), {10, 10}};
  thread.submit(hut);
  thread.submit(hut);
  thread.set_trial(hut);
  ASSERT_TRUE(eventually([&] { return thread.latest().trial.has_value(); }));
  const Snapshot& snapshot = thread.latest();
  EXPECT_EQ(snapshot.view.tick, 0);
  EXPECT_NE(snapshot.view.building_at({12, 11}), nullptr);
  EXPECT_EQ(snapshot.verdict.refusal.code, ReasonCode::kBuildingInTheWay);
  EXPECT_EQ(thread.take_refusals().size(), 1U);
}

TEST(SimulationThread, EndsOnTheSameChecksumAsARunWithNoClock) {
  Playthrough threaded(new_camp(1, 64), {}, {true, 2}, {});
  {
    SimulationThread thread(threaded, {Speed::kFastest});
    ASSERT_TRUE(eventually([&] { return thread.latest().view.tick > 400; }));
  }
  Simulation plain(new_camp(1, 64), true, 1);
  plain.run(threaded.world().tick);
  EXPECT_EQ(checksum(threaded.world()), checksum(plain.world()));
}

}  // namespace
}  // namespace inglewold
