#include "app/progress.hpp"

#include <fmt/core.h>
#include <unistd.h>

namespace inglewold {

void run_with_progress(Playthrough& playthrough, Tick ticks,
                       const std::function<bool()>& should_stop) {
  constexpr double kRedrawMs = 250;
  constexpr int kBarWidth = 40;
  const bool on_a_terminal = isatty(STDERR_FILENO) == 1;
  bool bar_is_shown = false;
  Stopwatch since_drawn;
  for (Tick done = 0; done < ticks;) {
    const Tick stretch = std::min(kStretchTicks, ticks - done);
    playthrough.run(stretch);
    done += stretch;
    if (should_stop && should_stop()) {
      break;
    }
    if (on_a_terminal && since_drawn.elapsed_ms() > kRedrawMs) {
      const std::int64_t percent = std::int64_t{100} * done / ticks;
      fmt::print(stderr, "\r[{:<{}}] {:3} %", std::string(kBarWidth * percent / 100, '#'),
                 kBarWidth, percent);
      bar_is_shown = true;
      since_drawn = {};
    }
  }
  if (bar_is_shown) {
    fmt::print(stderr, "\r\x1b[K");
  }
}

}  // namespace inglewold
