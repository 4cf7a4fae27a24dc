#include "perf/benchmark_recorder.hpp"

#include <utility>

#include "core/assert.hpp"
#include "perf/benchmark_lines.hpp"
#include "perf/benchmark_tally.hpp"
#include "perf/line_file.hpp"
#include "perf/memory.hpp"

namespace inglewold {

struct BenchmarkRecorder::Run {
  explicit Run(const std::filesystem::path& path) : file(path) {
    scene_name.reserve(kLongestNameBytes);
  }

  LineFile file;
  ResidentMemory memory;
  SceneTally tally;
  std::string scene_name;
  bool scene_is_open = false;
  BenchmarkSummary summary;
};

BenchmarkRecorder::BenchmarkRecorder() = default;

BenchmarkRecorder::~BenchmarkRecorder() {
  if (run_) {
    write_summary(true);
  }
}

void BenchmarkRecorder::arm(const std::filesystem::path& path, const BenchmarkMeta& meta) {
  INGLEWOLD_ASSERT(!run_);
  auto run = std::make_unique<Run>(path);
  run->file.add(benchmark_line(meta));
  run->file.require_whole();
  run_ = std::move(run);
}

void BenchmarkRecorder::begin(std::string_view name) {
  if (run_) {
    run_->scene_name = name.substr(0, kLongestNameBytes);
    run_->scene_is_open = true;
    run_->tally.clear();
  }
}

void BenchmarkRecorder::end_scene(const RampRecord& ramp) {
  if (!run_ || !std::exchange(run_->scene_is_open, false) || run_->tally.is_empty()) {
    return;
  }
  // Or the next scene's first frame would be charged with writing this one.
  const UncountedAllocations recorders_own;
  BenchmarkScene scene = run_->tally.scene(run_->scene_name);
  scene.ramp = ramp;
  run_->file.add(benchmark_line(scene));
  ++run_->summary.scenes;
  run_->summary.total_seconds += scene.seconds;
}

void BenchmarkRecorder::change_level(std::string_view name) {
  end_scene();
  begin(name);
}

void BenchmarkRecorder::add(const FrameSample& frame) {
  if (run_ && run_->scene_is_open) {
    run_->tally.add(frame, run_->memory.bytes());
  }
}

void BenchmarkRecorder::finish() {
  if (run_) {
    write_summary(false);
    std::exchange(run_, nullptr)->file.require_whole();
  }
}

void BenchmarkRecorder::write_summary(bool aborted) {
  end_scene();
  run_->summary.aborted = aborted;
  run_->file.add(benchmark_line(run_->summary));
}

}  // namespace inglewold
