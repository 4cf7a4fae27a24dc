#include "render/pass_timer.hpp"

#include <cstddef>
#include <utility>

#include "render/driver.hpp"

namespace inglewold {

GpuClock best_gpu_clock() {
  return is_software_renderer() ? GpuClock::kWaiting : GpuClock::kQueries;
}

void PassTimer::begin(Pass pass) {
  if (clock_ == GpuClock::kQueries) {
    Probe& probe = probes_[turn_][static_cast<std::size_t>(pass)];
    glBeginQuery(GL_TIME_ELAPSED, probe.query.name());
    probe.is_pending = true;
  }
  in_pass_ = {};
}

void PassTimer::end(Pass pass) {
  PassTime& time = times_[static_cast<std::size_t>(pass)];
  time.cpu_ms = in_pass_.lap_ms();
  if (clock_ == GpuClock::kQueries) {
    glEndQuery(GL_TIME_ELAPSED);
  } else if (clock_ == GpuClock::kWaiting) {
    finish_drawing();
    time.gpu_ms = in_pass_.lap_ms();
  }
}

PassTimes PassTimer::end_frame() {
  constexpr double kNanosecondsPerMs = 1e6;
  turn_ = (turn_ + 1) % kFramesInFlight;
  for (std::size_t pass = 0; pass < kPassCount; ++pass) {
    if (Probe& oldest = probes_[turn_][pass]; std::exchange(oldest.is_pending, false)) {
      GLuint64 nanoseconds = 0;
      glGetQueryObjectui64v(oldest.query.name(), GL_QUERY_RESULT, &nanoseconds);
      times_[pass].gpu_ms = static_cast<double>(nanoseconds) / kNanosecondsPerMs;
    }
  }
  return std::exchange(times_, {});
}

}  // namespace inglewold
