#include "perf/benchmark_report.hpp"

#include <algorithm>

#include "core/text.hpp"

namespace inglewold {
namespace {

constexpr int kTolerancePercent = 10;

bool is_slower(double now_ms, double before_ms) {
  constexpr double kRoundingMs = 1e-9;  // Exactly at the tolerance is not over it.
  return now_ms > before_ms * (100 + kTolerancePercent) / 100 + kRoundingMs;
}

/// A few lists that reached a new length in the baseline must not excuse allocating all the time.
bool has_begun_to_allocate(double now_per_frame, double before_per_frame) {
  constexpr double kSeldom = 0.1;
  return before_per_frame == 0 ? now_per_frame > 0
                               : before_per_frame < kSeldom && now_per_frame >= kSeldom;
}

JudgedScene judge_scene(const BenchmarkScene& now, const BenchmarkScene& before) {
  return {&now, &before, is_slower(now.frame_ms.p50, before.frame_ms.p50),
          is_slower(now.frame_ms.p99, before.frame_ms.p99),
          has_begun_to_allocate(now.allocations.avg, before.allocations.avg)};
}

void note_regressions(const JudgedScene& scene, std::vector<std::string>& regressions) {
  const std::string name = printable(scene.now->name);
  const auto note_slower = [&](const char* percentile, double Spread::* ms) {
    regressions.push_back(
        say("{}: {} is {:.2f} ms, over {} % slower than the baseline's {:.2f} ms.", name,
            percentile, scene.now->frame_ms.*ms, kTolerancePercent, scene.before->frame_ms.*ms));
  };
  if (scene.p50_is_slower) {
    note_slower("p50", &Spread::p50);
  }
  if (scene.p99_is_slower) {
    note_slower("p99", &Spread::p99);
  }
  if (scene.began_to_allocate) {
    regressions.push_back(
        say("{}: it has begun to allocate, {:.3g} times a frame against the baseline's {:.3g}.",
            name, scene.now->allocations.avg, scene.before->allocations.avg));
  }
}

void note_differences(const BenchmarkMeta& now, const BenchmarkMeta& before,
                      std::vector<std::string>& warnings) {
  const auto compare = [&](const char* what, const std::string& ours, const std::string& theirs) {
    if (ours != theirs) {
      warnings.push_back(say(R"({}: "{}" here, and "{}" in the baseline.)", what, printable(ours),
                             printable(theirs)));
    }
  };
  compare(tr("The devices differ in model"), now.device.model, before.device.model);
  compare(tr("The devices differ in system"), now.device.os, before.device.os);
  compare(tr("The devices differ in graphics"), now.device.gpu, before.device.gpu);
  compare(tr("The qualities differ"), now.flavor, before.flavor);
  compare(tr("The sizes differ"), now.size, before.size);
  compare(tr("The builds differ"), now.build, before.build);
}

void compare_scenes(BenchmarkReport& report) {
  std::multimap<std::string_view, const BenchmarkScene*> unpaired;
  for (const BenchmarkScene& scene : report.baseline->scenes) {
    unpaired.emplace(scene.name, &scene);
  }
  for (JudgedScene& scene : report.scenes) {
    const auto first = unpaired.lower_bound(scene.now->name);
    if (first == unpaired.end() || first->first != scene.now->name) {
      report.warnings.push_back(say("{}: it is not in the baseline.", printable(scene.now->name)));
      continue;
    }
    scene = judge_scene(*scene.now, *first->second);
    unpaired.erase(first);
    note_regressions(scene, report.regressions);
  }
  for (const auto& [name, scene] : unpaired) {
    report.warnings.push_back(say("{}: it is only in the baseline.", printable(name)));
  }
}

}  // namespace

BenchmarkReport::BenchmarkReport(const BenchmarkFile& recording, const BenchmarkFile* earlier)
    : run(&recording), baseline(earlier) {
  for (const BenchmarkScene& scene : run->scenes) {
    scenes.push_back({&scene});
  }
  if (run->summary.aborted) {
    warnings.push_back(say("The run was aborted, so scenes may be short or missing."));
  }
  if (baseline == nullptr) {
    return;
  }
  if (baseline->summary.aborted) {
    warnings.push_back(say("The baseline was aborted, so its scenes may be short or missing."));
  }
  note_differences(run->meta, baseline->meta, warnings);
  compare_scenes(*this);
}

bool BenchmarkReport::compared_a_scene() const {
  return std::ranges::any_of(scenes, [](const JudgedScene& one) { return one.before != nullptr; });
}

std::string BenchmarkReport::verdict() const {
  if (baseline == nullptr) {
    return {};
  }
  if (!regressions.empty()) {
    return say("Regressions against the baseline: {}.", regressions.size());
  }
  return compared_a_scene() ? say("No regression against the baseline.")
                            : say("No scene is in both recordings, so nothing was compared.");
}

}  // namespace inglewold
