#include "perf/timings.hpp"

#include <algorithm>
#include <cmath>
#include <ctime>

namespace inglewold {

double cpu_time_ms() {
  timespec time{};
  clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &time);
  return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_nsec) / 1e6;
}

void Timings::add(double ms) {
  constexpr double kNsPerMs = 1e6;
  int exponent = 0;
  const double from_half_to_one = std::frexp(std::max(1.0, ms * kNsPerMs), &exponent);
  const int within = static_cast<int>((2 * from_half_to_one - 1) * kBinsPerDoubling);
  Bin& bin = bins_[std::min(exponent - 1, kDoublings - 1) * kBinsPerDoubling + within];
  ++bin.count;
  bin.longest_ms = std::max(bin.longest_ms, ms);
  ++count_;
  total_ms_ += ms;
  max_ms_ = std::max(max_ms_, ms);
}

double Timings::mean_ms() const {
  return count_ == 0 ? 0 : total_ms_ / static_cast<double>(count_);
}

double Timings::percentile_ms(double percent) const {
  auto to_pass = static_cast<std::int64_t>(percent * static_cast<double>(count_) / 100);
  for (const Bin& bin : bins_) {
    if (to_pass < bin.count) {
      return bin.longest_ms;
    }
    to_pass -= bin.count;
  }
  return max_ms_;
}

}  // namespace inglewold
