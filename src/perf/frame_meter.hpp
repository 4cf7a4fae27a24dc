#pragma once

#include "perf/frame_sample.hpp"
#include "perf/timings.hpp"

namespace inglewold {

/// Shares out the time of each frame among its phases, and counts its allocations.
class FrameMeter {
 public:
  FrameMeter() { restart(); }

  /// Forgets the frame so far, and begins one in its first phase.
  void restart();
  /// Ends the phase in hand.
  void enter(Phase phase);
  /// Gives a sample with its times and allocations filled in. The next frame begins with no gap.
  FrameSample end_frame();

 private:
  FrameSample sample_;
  Phase phase_ = Phase::kInput;
  Stopwatch in_phase_;
  double cpu_ms_before_ = 0;
  std::uint64_t allocations_before_ = 0;
};

}  // namespace inglewold
