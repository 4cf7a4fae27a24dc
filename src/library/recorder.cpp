#include "inglewold/recorder.hpp"

#include <fmt/chrono.h>

#include "library/arguments.hpp"
#include "perf/benchmark_recorder.hpp"

namespace inglewold::v1 {

struct Recorder::Parts {
  BenchmarkRecorder recorder;
};

Recorder::Recorder(const std::filesystem::path& file, const RunFacts& facts)
    : parts_(std::make_unique<Parts>()) {
  parts_->recorder.arm(
      file, {.utc = fmt::format("{:%Y-%m-%dT%H:%M:%S}Z", fmt::gmtime(std::time(nullptr))),
             .engine_sha = facts.commit,
             .flavor = facts.quality,
             .build = facts.build,
             .device = {.model = facts.processor},
             .scenario = facts.scenario,
             .project = facts.project});
}

Recorder::Recorder(Recorder&& other) noexcept = default;
Recorder& Recorder::operator=(Recorder&& other) noexcept = default;
Recorder::~Recorder() = default;

void Recorder::begin_scene(std::string_view name) {
  parts_->recorder.change_level(name);
}

void Recorder::add(const FrameCost& frame) {
  constexpr double kLongestMs = 1e9;
  for (const double ms : {frame.wall_ms, frame.cpu_ms, frame.update_ms, frame.render_ms}) {
    require_argument(ms >= 0 && ms <= kLongestMs, "a time must be from 0 to 1e9 ms");
  }
  require_argument(frame.triangles >= 0 && frame.batches >= 0, "a count cannot be negative");
  FrameSample sample{.wall_ms = frame.wall_ms,
                     .cpu_ms = frame.cpu_ms,
                     .allocations = frame.allocations,
                     .triangles = frame.triangles,
                     .batches = frame.batches};
  sample.phase_ms[static_cast<int>(Phase::kUpdate)] = frame.update_ms;
  sample.phase_ms[static_cast<int>(Phase::kRender)] = frame.render_ms;
  parts_->recorder.add(sample);
}

void Recorder::finish() {
  parts_->recorder.finish();
}

}  // namespace inglewold::v1
