#pragma once

#include <functional>

#include "save/playthrough.hpp"

namespace inglewold {

inline constexpr Tick kStretchTicks = 3 * kTicksPerHour;

/// Appears on standard error if that is a terminal and the work takes long, and goes with it.
class ProgressBar {
 public:
  ProgressBar();
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  ~ProgressBar();

  /// From 0 to 1. It allocates nothing, so a benchmark may call it between frames.
  void show(double share);

 private:
  bool on_a_terminal_;
  bool is_shown_ = false;
  Stopwatch since_drawn_;
};

/// Runs a game on in stretches, with a progress bar. After each stretch it asks `should_stop`, if
/// there is one.
void run_with_progress(Playthrough& playthrough, Tick ticks,
                       const std::function<bool()>& should_stop = {});

}  // namespace inglewold
