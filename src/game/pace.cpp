#include "game/pace.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace inglewold {

double Pace::ticks_per_second(bool everyone_sleeps) const {
  // Fastest has a ceiling too: with none, a small camp would live a year in the blink of an eye.
  constexpr std::array<double, 4> kFactors{1, 3, 10, 100};
  const Speed in_force = hurry_nights && everyone_sleeps ? Speed::kFastest : speed;
  return paused ? 0 : kTicksPerSecond * kFactors[static_cast<int>(in_force)];
}

void TickClock::pass(double seconds, double ticks_per_second) {
  constexpr double kLongestBacklogS = 0.1;
  due_ = std::min(due_ + seconds * ticks_per_second, 1 + kLongestBacklogS * ticks_per_second);
}

bool TickClock::take() {
  if (due_ < 1) {
    return false;
  }
  --due_;
  return true;
}

void TickClock::forgive() {
  due_ -= std::floor(due_);
}

}  // namespace inglewold
