#include "render/pass_timer.hpp"

#include <gtest/gtest.h>

#include "render/offscreen_context.hpp"
#include "render/target.hpp"

namespace inglewold {
namespace {

TEST(PassTimers, WaitingAnswersAtOnceQueriesAFewFramesLaterAndNoClockNever) {
  const OffscreenContext context;
  const Target target({64, 64});
  target.surface().bind();
  const auto first_frame_timed = [](GpuClock clock) {
    PassTimer timer;
    timer.use(clock);
    int first = 0;
    for (int frame = 1; frame <= 2 * PassTimer::kFramesInFlight; ++frame) {
      timer.time(Pass::kOpaque, [] { glClear(GL_COLOR_BUFFER_BIT); });
      const PassTimes times = timer.end_frame();
      EXPECT_EQ(times[static_cast<int>(Pass::kShadows)].gpu_ms, 0);
      first = first == 0 && times[static_cast<int>(Pass::kOpaque)].gpu_ms > 0 ? frame : first;
    }
    return first;
  };
  EXPECT_EQ(first_frame_timed(GpuClock::kNone), 0);
  EXPECT_EQ(first_frame_timed(GpuClock::kWaiting), 1);
  EXPECT_GE(first_frame_timed(GpuClock::kQueries), PassTimer::kFramesInFlight);
  EXPECT_EQ(glGetError(), GL_NO_ERROR);
}

}  // namespace
}  // namespace inglewold
