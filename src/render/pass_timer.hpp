#pragma once

#include <array>
#include <cstdint>

#include "perf/frame_sample.hpp"
#include "perf/timings.hpp"
#include "render/gl_objects.hpp"

namespace inglewold {

enum class GpuClock : std::uint8_t {
  kNone,
  /// Timer queries, read a few frames later so that nothing waits for them.
  kQueries,
  /// The wait for each pass to finish. A software renderer's queries time only the handing over.
  kWaiting
};

/// The one that suits the current context.
GpuClock best_gpu_clock();

/// Times the passes of each frame.
class PassTimer {
 public:
  static constexpr int kFramesInFlight = 4;

  void use(GpuClock clock) { clock_ = clock; }

  /// Each pass at most once a frame, and not one within another.
  template <class Draw>
  void time(Pass pass, Draw draw) {
    begin(pass);
    draw();
    end(pass);
  }

  PassTimes end_frame();

 private:
  struct Probe {
    Query query;
    bool is_pending = false;
  };

  void begin(Pass pass);
  void end(Pass pass);

  GpuClock clock_ = GpuClock::kNone;
  std::array<std::array<Probe, kPassCount>, kFramesInFlight> probes_;
  int turn_ = 0;
  Stopwatch in_pass_;
  PassTimes times_{};
};

}  // namespace inglewold
