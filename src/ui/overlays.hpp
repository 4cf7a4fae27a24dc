#pragma once

#include "game/game.hpp"

namespace inglewold {

// What comes and goes over the picture.

/// Beside the pointer: what a click would do, or why it would be refused.
void show_pointer_hint(Game& game);
/// Standing warnings, and passing news.
void show_notices(const Game& game, float from_top_ems);
void show_menu(Game& game);

/// The figures of F3. They are refreshed twice a second, so that they can be read.
class FrameRateOverlay {
 public:
  void count_frame(float seconds);
  void show(const Game& game, const FrameReport& report) const;

 private:
  struct Span {
    int frames = 0;
    float seconds = 0;
    float worst_s = 0;
  };
  Span counting_;
  Span shown_;
};

}  // namespace inglewold
