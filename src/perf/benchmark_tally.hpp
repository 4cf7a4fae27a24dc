#pragma once

#include "perf/benchmark.hpp"
#include "perf/frame_sample.hpp"
#include "perf/timings.hpp"

namespace inglewold {

// Each of these takes all its memory when it is made, so adding to it never allocates.

/// Durations, whose percentiles are exact up to kMostExact of them, and beyond that as Timings'.
class SpreadTally {
 public:
  static constexpr std::size_t kMostExact = std::size_t{1} << 17U;

  SpreadTally() { samples_.reserve(kMostExact); }

  void add(double ms);
  void clear();
  /// It sorts the samples.
  Spread spread();

 private:
  [[nodiscard]] double percentile_ms(int percent) const;

  std::vector<double> samples_;
  Timings binned_;
  double min_ms_ = 0;
};

/// Frame times in their order. When it is full, each two points become one.
class TraceTally {
 public:
  static constexpr std::int64_t kMostPoints = 256;

  void add(double ms);
  [[nodiscard]] FrameTrace trace() const;

 private:
  struct Point {
    double total_ms = 0;
    double worst_ms = 0;
  };

  void halve();

  std::array<Point, kMostPoints> points_{};
  std::int64_t frames_ = 0;
  std::int64_t frames_per_point_ = 1;
};

/// Adds up the frames of a scene.
class SceneTally {
 public:
  void add(const FrameSample& frame, std::int64_t resident_bytes);
  void clear();

  [[nodiscard]] bool is_empty() const { return sums_.frames == 0; }
  /// There must have been a frame.
  BenchmarkScene scene(const std::string& name);

 private:
  struct Count {
    std::int64_t total = 0;
    std::int64_t most = 0;
    void add(std::int64_t count);
  };

  struct Sums {
    std::int64_t frames = 0;
    std::array<double, kPhaseCount> phase_ms{};
    Count allocations;
    Count resident_bytes;
    Count triangles;
    Count batches;
    Count texture_bytes;
    Count figures;
    Count detailed_figures;
    Count routes_waiting;
    Count fine_paths_waiting;
    Count lights;
    TraceTally trace;
  };

  struct PassTally {
    SpreadTally cpu_ms;
    SpreadTally gpu_ms;
  };

  [[nodiscard]] Level level_of(const Count& count) const;

  Sums sums_;
  SpreadTally frame_ms_;
  PassTally whole_;
  std::array<PassTally, kPassCount> passes_;
};

}  // namespace inglewold
