#include "perf/benchmark_lines.hpp"

#include <nlohmann/json.hpp>

#include <cmath>

namespace inglewold {
namespace {

using WrittenJson = nlohmann::ordered_json;

/// A name from a script or a driver may not be UTF-8.
std::string on_one_line(const WrittenJson& json) {
  return json.dump(-1, ' ', false, WrittenJson::error_handler_t::replace);
}

/// Further digits would be noise.
double to_four_places(double value) {
  return std::round(value * 1e4) / 1e4;
}

WrittenJson json_of(const Spread& ms) {
  return {{"min", to_four_places(ms.min)}, {"avg", to_four_places(ms.avg)},
          {"p50", to_four_places(ms.p50)}, {"p95", to_four_places(ms.p95)},
          {"p99", to_four_places(ms.p99)}, {"max", to_four_places(ms.max)}};
}

WrittenJson json_of(const Level& level) {
  return {{"avg", to_four_places(level.avg)}, {"max", std::llround(level.max)}};
}

WrittenJson json_of(const std::vector<double>& values) {
  WrittenJson list = WrittenJson::array();
  for (const double value : values) {
    list.push_back(to_four_places(value));
  }
  return list;
}

WrittenJson json_of(const std::map<std::string, double>& phases) {
  WrittenJson table = WrittenJson::object();
  for (const auto& [name, ms] : phases) {
    table[name] = to_four_places(ms);
  }
  return table;
}

WrittenJson json_of(const std::map<std::string, PassSpread>& passes) {
  WrittenJson table = WrittenJson::object();
  for (const auto& [name, pass] : passes) {
    table[name] = {{"cpuMs", json_of(pass.cpu_ms)}, {"gpuMs", json_of(pass.gpu_ms)}};
  }
  return table;
}

}  // namespace

std::string benchmark_line(const BenchmarkMeta& meta) {
  return on_one_line(
      {{"type", "meta"},
       {"schema", kBenchmarkSchema},
       {"utc", meta.utc},
       {"engineSha", meta.engine_sha},
       {"flavor", meta.flavor},
       {"renderSystem", meta.render_system},
       {"build", meta.build},
       {"platform", meta.platform},
       {"device", {{"model", meta.device.model}, {"os", meta.device.os}, {"gpu", meta.device.gpu}}},
       {"scenario", meta.scenario},
       {"project", meta.project},
       {"size", meta.size}});
}

std::string benchmark_line(const BenchmarkScene& scene) {
  WrittenJson line{{"type", "scene"},
                   {"name", scene.name},
                   {"seconds", to_four_places(scene.seconds)},
                   {"frames", scene.frames},
                   {"fpsAvg", to_four_places(scene.fps_avg)},
                   {"frameMs", json_of(scene.frame_ms)},
                   {"subsystemsMs", json_of(scene.phase_ms)},
                   // Not rounded: one allocation in a long scene must not read as none.
                   {"allocs",
                    {{"perFrameAvg", scene.allocations.avg},
                     {"peakFrame", std::llround(scene.allocations.max)},
                     {"rssPeakBytes", std::llround(scene.rss_peak_bytes)}}},
                   {"gpu",
                    {{"trisAvg", to_four_places(scene.triangles_avg)},
                     {"batchesAvg", to_four_places(scene.batches_avg)},
                     {"texMemMB", to_four_places(scene.texture_mib)}}},
                   {"cpuMs", json_of(scene.cpu_ms)},
                   {"gpuMs", json_of(scene.gpu_ms)},
                   {"passes", json_of(scene.passes)},
                   {"figures", json_of(scene.figures)},
                   {"detailedFigures", json_of(scene.detailed_figures)},
                   {"routeQueue", json_of(scene.route_queue)},
                   {"finePathQueue", json_of(scene.fine_path_queue)},
                   {"lights", json_of(scene.lights)},
                   {"trace",
                    {{"framesPerPoint", std::llround(scene.trace.frames_per_point)},
                     {"meanMs", json_of(scene.trace.mean_ms)},
                     {"worstMs", json_of(scene.trace.worst_ms)}}}};
  if (const RampRecord& ramp = scene.ramp; ramp.most > 0) {
    line["ramp"] = {{"level", std::llround(ramp.level)},
                    {"most", std::llround(ramp.most)},
                    {"budgetMs", to_four_places(ramp.budget_ms)},
                    {"held", ramp.held}};
  }
  return on_one_line(line);
}

std::string benchmark_line(const BenchmarkSummary& summary) {
  return on_one_line({{"type", "summary"},
                      {"scenes", summary.scenes},
                      {"totalSeconds", to_four_places(summary.total_seconds)},
                      {"aborted", summary.aborted}});
}

}  // namespace inglewold
