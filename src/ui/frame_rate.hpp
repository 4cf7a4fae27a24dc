#pragma once

#include "game/game.hpp"

namespace inglewold {

/// The figures of F3. They are refreshed twice a second, so that they can be read.
class FrameRateOverlay {
 public:
  /// `seconds` is how long the game's last frame took.
  void count_frame(float seconds, const Game& game);
  void show(const Game& game) const;

 private:
  struct Span {
    int frames = 0;
    double total_ms = 0;
    double worst_ms = 0;
    std::array<double, kPhaseCount> phase_ms{};
    double draws = 0;
    double triangles = 0;
    int most_routes_waiting = 0;
    double tick_ms = 0;

    [[nodiscard]] double mean_of(double sum) const { return frames == 0 ? 0 : sum / frames; }
  };

  void show_phases() const;
  void show_counts(const Game& game) const;

  Span counting_;
  Span shown_;
};

}  // namespace inglewold
