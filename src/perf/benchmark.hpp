#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace inglewold {

// The lines of a benchmark recording. docs/reference/benchmarks.md explains each figure.

inline constexpr int kBenchmarkSchema = 1;
inline constexpr const char* kNotKnown = "unknown";

struct Device {
  std::string model = kNotKnown;
  std::string os = kNotKnown;
  std::string gpu = kNotKnown;
  bool operator==(const Device&) const = default;
};

struct BenchmarkMeta {
  std::string utc = kNotKnown;
  std::string engine_sha = kNotKnown;
  std::string flavor = kNotKnown;  ///< The quality profile.
  std::string render_system = kNotKnown;
  std::string build = kNotKnown;
  std::string platform = kNotKnown;
  Device device;
  std::string scenario = kNotKnown;
  std::string project = kNotKnown;
  std::string size = kNotKnown;  ///< Of the picture, such as "1280x720".
};

/// Of durations, in milliseconds.
struct Spread {
  double min = 0;
  double avg = 0;
  double p50 = 0;
  double p95 = 0;
  double p99 = 0;
  double max = 0;
};

struct PassSpread {
  Spread cpu_ms;
  Spread gpu_ms;
};

/// Of something that is counted in each frame.
struct Level {
  double avg = 0;
  double max = 0;
};

/// The frame times of a scene in their order, with as many frames to a point as keeps it short.
struct FrameTrace {
  double frames_per_point = 1;
  std::vector<double> mean_ms;
  std::vector<double> worst_ms;
};

/// How far a load that rises through a scene got. A scene with none has 0 for its most.
struct RampRecord {
  double level = 0;
  double most = 0;
  double budget_ms = 0;
  bool held = false;  ///< Frames went over the budget, so it rose no further.
};

struct BenchmarkScene {
  std::string name;
  double seconds = 0;
  std::int64_t frames = 0;
  double fps_avg = 0;
  Spread frame_ms;
  Spread cpu_ms;
  Spread gpu_ms;
  std::map<std::string, double> phase_ms;
  std::map<std::string, PassSpread> passes;
  Level allocations;
  double rss_peak_bytes = 0;
  double triangles_avg = 0;
  double batches_avg = 0;
  double texture_mib = 0;
  Level figures;
  Level detailed_figures;
  Level route_queue;
  Level fine_path_queue;
  Level lights;
  FrameTrace trace;
  RampRecord ramp;
};

struct BenchmarkSummary {
  std::int64_t scenes = 0;
  double total_seconds = 0;
  bool aborted = true;
};

}  // namespace inglewold
