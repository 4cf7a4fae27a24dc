#pragma once

#include <functional>

#include "script/director.hpp"
#include "ui/interface.hpp"

namespace inglewold {

/// Where a frame goes: the window, or a benchmark's target.
struct Screen {
  Surface surface;
  bool is_seen = true;  ///< If not, the game goes on and nothing is drawn or recorded.
  std::function<void()> present;
};

/// After a stall, the camera must not be flung.
inline constexpr float kLongestStepS = 0.25F;

/// One frame, after its input. `seconds` is how long the one before took.
void play_frame(Game& game, Director& director, Interface& interface, float seconds,
                const Screen& screen);

}  // namespace inglewold
