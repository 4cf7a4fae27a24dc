#pragma once

#include <array>
#include <chrono>
#include <cstdint>

namespace inglewold {

class Stopwatch {
 public:
  [[nodiscard]] double elapsed_ms() const {
    return std::chrono::duration<double, std::milli>(Clock::now() - start_).count();
  }

  /// The time elapsed, after which it starts again from zero with no gap.
  double lap_ms() {
    const Clock::time_point lap_start = start_;
    start_ = Clock::now();
    return std::chrono::duration<double, std::milli>(start_ - lap_start).count();
  }

 private:
  using Clock = std::chrono::steady_clock;
  Clock::time_point start_ = Clock::now();
};

/// The processor time that all the threads of the process have used.
double cpu_time_ms();

/// The distribution of any number of durations, in fixed memory.
class Timings {
 public:
  void add(double ms);

  [[nodiscard]] std::int64_t count() const { return count_; }
  [[nodiscard]] double mean_ms() const;
  [[nodiscard]] double max_ms() const { return max_ms_; }

  /// An observed duration, at most 1/64 above the one at sorted index floor(percent × n / 100).
  [[nodiscard]] double percentile_ms(double percent) const;

 private:
  static constexpr int kBinsPerDoubling = 64;
  static constexpr int kDoublings = 40;

  struct Bin {
    std::int64_t count = 0;
    double longest_ms = 0;
  };

  std::array<Bin, std::size_t{kBinsPerDoubling} * kDoublings> bins_{};
  std::int64_t count_ = 0;
  double total_ms_ = 0;
  double max_ms_ = 0;
};

}  // namespace inglewold
