#include "app/progress.hpp"

#include <fmt/core.h>
#include <unistd.h>

namespace inglewold {

ProgressBar::ProgressBar() : on_a_terminal_(isatty(STDERR_FILENO) == 1) {}

ProgressBar::~ProgressBar() {
  if (is_shown_) {
    std::fputs("\r\x1b[K", stderr);
  }
}

void ProgressBar::show(double share) {
  constexpr double kRedrawMs = 250;
  constexpr int kBarWidth = 40;
  if (on_a_terminal_ && since_drawn_.elapsed_ms() > kRedrawMs) {
    const int filled = static_cast<int>(kBarWidth * share);
    fmt::print(stderr, "\r[{:#<{}}{:{}}] {:3} %", "", filled, "", kBarWidth - filled,
               static_cast<int>(100 * share));
    is_shown_ = true;
    since_drawn_ = {};
  }
}

void run_with_progress(Playthrough& playthrough, Tick ticks,
                       const std::function<bool()>& should_stop) {
  ProgressBar bar;
  for (Tick done = 0; done < ticks;) {
    const Tick stretch = std::min(kStretchTicks, ticks - done);
    playthrough.run(stretch);
    done += stretch;
    if (should_stop && should_stop()) {
      break;
    }
    bar.show(static_cast<double>(done) / ticks);
  }
}

}  // namespace inglewold
