#include "perf/benchmark_tally.hpp"

#include <algorithm>
#include <functional>

namespace inglewold {

void SpreadTally::add(double ms) {
  min_ms_ = samples_.empty() ? ms : std::min(min_ms_, ms);
  binned_.add(ms);
  if (samples_.size() < kMostExact) {
    samples_.push_back(ms);
  }
}

void SpreadTally::clear() {
  samples_.clear();
  binned_ = {};
  min_ms_ = 0;
}

Spread SpreadTally::spread() {
  std::ranges::sort(samples_);
  return {min_ms_,           binned_.mean_ms(), percentile_ms(50),
          percentile_ms(95), percentile_ms(99), binned_.max_ms()};
}

double SpreadTally::percentile_ms(int percent) const {
  if (samples_.empty() || binned_.count() > std::ssize(samples_)) {
    return binned_.percentile_ms(percent);
  }
  return samples_[std::min(samples_.size() * percent / 100, samples_.size() - 1)];
}

void TraceTally::add(double ms) {
  if (frames_ == kMostPoints * frames_per_point_) {
    halve();
  }
  Point& point = points_[frames_ / frames_per_point_];
  point = {point.total_ms + ms, std::max(point.worst_ms, ms)};
  ++frames_;
}

void TraceTally::halve() {
  for (std::int64_t i = 0; i < kMostPoints / 2; ++i) {
    const Point first = points_[2 * i];
    const Point second = points_[2 * i + 1];
    points_[i] = {first.total_ms + second.total_ms, std::max(first.worst_ms, second.worst_ms)};
  }
  std::fill(points_.begin() + kMostPoints / 2, points_.end(), Point{});
  frames_per_point_ *= 2;
}

FrameTrace TraceTally::trace() const {
  FrameTrace trace{static_cast<double>(frames_per_point_)};
  for (std::int64_t first = 0; first < frames_; first += frames_per_point_) {
    const Point& point = points_[first / frames_per_point_];
    const std::int64_t frames = std::min(frames_per_point_, frames_ - first);
    trace.mean_ms.push_back(point.total_ms / static_cast<double>(frames));
    trace.worst_ms.push_back(point.worst_ms);
  }
  return trace;
}

void SceneTally::Count::add(std::int64_t count) {
  total += count;
  most = std::max(most, count);
}

void SceneTally::add(const FrameSample& frame, std::int64_t resident_bytes) {
  for (std::size_t pass = 0; pass < kPassCount; ++pass) {
    passes_[pass].cpu_ms.add(frame.passes[pass].cpu_ms);
    passes_[pass].gpu_ms.add(frame.passes[pass].gpu_ms);
  }
  frame_ms_.add(frame.wall_ms);
  whole_.cpu_ms.add(frame.cpu_ms);
  whole_.gpu_ms.add(frame.gpu_ms());

  ++sums_.frames;
  std::ranges::transform(sums_.phase_ms, frame.phase_ms, sums_.phase_ms.begin(), std::plus{});
  sums_.allocations.add(static_cast<std::int64_t>(frame.allocations));
  sums_.resident_bytes.add(resident_bytes);
  sums_.triangles.add(frame.triangles);
  sums_.batches.add(frame.batches);
  sums_.texture_bytes.add(frame.texture_bytes);
  sums_.figures.add(frame.figures);
  sums_.detailed_figures.add(frame.detailed_figures);
  sums_.routes_waiting.add(frame.routes_waiting);
  sums_.fine_paths_waiting.add(frame.fine_paths_waiting);
  sums_.lights.add(frame.lights);
  sums_.trace.add(frame.wall_ms);
}

void SceneTally::clear() {
  const auto clear_both = [](PassTally& pass) {
    pass.cpu_ms.clear();
    pass.gpu_ms.clear();
  };
  sums_ = {};
  frame_ms_.clear();
  clear_both(whole_);
  std::ranges::for_each(passes_, clear_both);
}

Level SceneTally::level_of(const Count& count) const {
  return {static_cast<double>(count.total) / static_cast<double>(sums_.frames),
          static_cast<double>(count.most)};
}

BenchmarkScene SceneTally::scene(const std::string& name) {
  constexpr double kBytesPerMebibyte = 1 << 20;
  const auto frames = static_cast<double>(sums_.frames);
  const Spread frame_ms = frame_ms_.spread();
  BenchmarkScene scene{.name = name,
                       .seconds = frame_ms.avg * frames / 1000,
                       .frames = sums_.frames,
                       .fps_avg = frame_ms.avg > 0 ? 1000 / frame_ms.avg : 0,
                       .frame_ms = frame_ms,
                       .cpu_ms = whole_.cpu_ms.spread(),
                       .gpu_ms = whole_.gpu_ms.spread(),
                       .allocations = level_of(sums_.allocations),
                       .rss_peak_bytes = level_of(sums_.resident_bytes).max,
                       .triangles_avg = level_of(sums_.triangles).avg,
                       .batches_avg = level_of(sums_.batches).avg,
                       .texture_mib = level_of(sums_.texture_bytes).max / kBytesPerMebibyte,
                       .figures = level_of(sums_.figures),
                       .detailed_figures = level_of(sums_.detailed_figures),
                       .route_queue = level_of(sums_.routes_waiting),
                       .fine_path_queue = level_of(sums_.fine_paths_waiting),
                       .lights = level_of(sums_.lights),
                       .trace = sums_.trace.trace()};
  for (std::size_t phase = 0; phase < kPhaseCount; ++phase) {
    scene.phase_ms[kPhaseNames[phase]] = sums_.phase_ms[phase] / frames;
  }
  for (std::size_t pass = 0; pass < kPassCount; ++pass) {
    scene.passes[kPassNames[pass]] = {passes_[pass].cpu_ms.spread(), passes_[pass].gpu_ms.spread()};
  }
  return scene;
}

}  // namespace inglewold
