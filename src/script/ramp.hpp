#pragma once

#include <algorithm>
#include <cmath>

#include "perf/benchmark.hpp"

namespace inglewold {

/// A load that rises through a scene, until `patience` frames in a row are over the budget.
class Ramp {
 public:
  Ramp(int most, double budget_ms, int patience)
      : most_(most), budget_ms_(budget_ms), patience_(patience) {}

  /// For a frame that is a share of the way through the scene.
  int rise_to(float share) {
    constexpr float kTopsOutAt = 0.8F;  // So that the top is measured too.
    if (!is_held()) {
      const auto due = static_cast<int>(std::ceil(static_cast<float>(most_) * share / kTopsOutAt));
      level_ = std::min(most_, std::max(1, due));
    }
    return level_;
  }

  void note_frame(double ms) {
    if (!is_held()) {
      slow_frames_ = ms > budget_ms_ ? slow_frames_ + 1 : 0;
    }
  }

  [[nodiscard]] RampRecord record() const {
    return {1.0 * level_, 1.0 * most_, budget_ms_, is_held()};
  }

 private:
  [[nodiscard]] bool is_held() const { return slow_frames_ >= patience_; }

  int most_;
  double budget_ms_;
  int patience_;
  int level_ = 0;
  int slow_frames_ = 0;
};

}  // namespace inglewold
