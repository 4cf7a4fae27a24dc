#include "app/loading.hpp"

#include <atomic>

#include "app/set_up.hpp"
#include "support/scratch.hpp"
#include "support/waiting.hpp"

namespace inglewold {
namespace {

TEST(Loading, InTheBackgroundBuildsTheSameWorldAsInTheForeground) {
  for (const char* difficulty : {"gentle", "camp", "harsh"}) {
    const WorldOptions options{.scenario = difficulty, .seed = 5, .tiles = 64};
    NewGame before(begin_world(options), options, {});
    std::unique_ptr<NewGame> behind;
    run_in_the_background(
        [&] { behind = std::make_unique<NewGame>(begin_world(options), options, Keeping{}); },
        [] {});
    EXPECT_EQ(checksum(behind->playthrough.world()), checksum(before.playthrough.world()));
    before.playthrough.run(kTicksPerHour);
    behind->playthrough.run(kTicksPerHour);
    EXPECT_EQ(checksum(behind->playthrough.world()), checksum(before.playthrough.world()));
  }
}

TEST(Loading, FramesGoOnDuringAStageAndItsErrorReachesTheCaller) {
  std::atomic<int> frames = 0;
  const auto job = [&] {
    EXPECT_TRUE(eventually([&] { return frames > 2; }));
    throw InputError("hill.png", "is cut short");
  };
  EXPECT_EQ(refusal_of([&] { run_in_the_background(job, [&] { ++frames; }); }),
            "hill.png: is cut short");
}

TEST(Loading, TheBarMovesOnlyWithTheWorkThatIsDone) {
  LoadProgress progress;
  progress.enter(LoadStage::kModels);
  progress.models().made.all = 10;
  const float at_first = progress.share();
  progress.models().made.done = 10;
  const float when_made = progress.share();
  EXPECT_GT(when_made, at_first);
  progress.models().baked.all = 100;
  EXPECT_EQ(progress.stage(), LoadStage::kShade);
  EXPECT_FLOAT_EQ(progress.share(), when_made);
  progress.enter(LoadStage::kDone);
  EXPECT_EQ(progress.share(), 1);
}

}  // namespace
}  // namespace inglewold
