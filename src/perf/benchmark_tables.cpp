#include "perf/benchmark_tables.hpp"

#include <algorithm>
#include <iterator>

#include "core/text.hpp"
#include "perf/frame_sample.hpp"

namespace inglewold {
namespace {

struct FigureColumn {
  const char* heading;
  int decimals;
  double (*of)(const BenchmarkScene&);
  bool JudgedScene::* regressed = nullptr;
};

/// The names in a table: first those that the game has, in its order, and then any others.
template <class Value, class Names>
std::vector<std::string> names_in_order(const std::map<std::string, Value>& table,
                                        const Names& known) {
  std::vector<std::string> names;
  std::ranges::copy_if(known, std::back_inserter(names),
                       [&](const char* name) { return table.contains(name); });
  for (const auto& [name, value] : table) {
    if (std::ranges::find(known, name) == known.end()) {
      names.push_back(name);
    }
  }
  return names;
}

std::string change_in_percent(double now, double before) {
  if (before == 0) {
    return now == 0 ? "" : tr("new");
  }
  return say("{:+.1f} %", 100 * (now / before - 1));
}

FigureTable table_of_scenes(const BenchmarkReport& report, const char* title,
                            std::initializer_list<FigureColumn> columns) {
  FigureTable table{{title}};
  for (const FigureColumn& column : columns) {
    table.headings.emplace_back(column.heading);
  }
  for (const JudgedScene& scene : report.scenes) {
    FigureTable::Row now{{{printable(scene.now->name)}}};
    FigureTable::Row before{{{tr("baseline")}}, true};
    FigureTable::Row change{{{tr("change")}}, true};
    for (const FigureColumn& column : columns) {
      const bool regressed = column.regressed != nullptr && scene.*column.regressed;
      const double ours = column.of(*scene.now);
      const double theirs = scene.before == nullptr ? 0 : column.of(*scene.before);
      now.cells.push_back({fmt::format("{:.{}f}", ours, column.decimals)});
      before.cells.push_back({fmt::format("{:.{}f}", theirs, column.decimals)});
      change.cells.push_back({change_in_percent(ours, theirs), regressed});
    }
    table.rows.push_back(now);
    if (scene.before != nullptr) {
      table.rows.insert(table.rows.end(), {before, change});
    }
  }
  return table;
}

FigureTable::Row pass_row(const std::string& name, const PassSpread& pass, bool is_aside) {
  FigureTable::Row row{{{printable(name)}}, is_aside};
  for (const Spread& spread : {pass.cpu_ms, pass.gpu_ms}) {
    for (const double ms : {spread.p50, spread.p95, spread.p99}) {
      row.cells.push_back({fmt::format("{:.2f}", ms)});
    }
  }
  return row;
}

FigureTable::Row provenance_cells(const char* title, const BenchmarkFile& file) {
  const BenchmarkMeta& meta = file.meta;
  FigureTable::Row row;
  for (const std::string& text :
       {std::string(title), file.path.filename().string(), meta.utc,
        fmt::format("{}, {}", meta.engine_sha, meta.build),
        fmt::format("{}, {}, {}", meta.flavor, meta.size, meta.scenario), meta.device.model,
        fmt::format("{}, {}", meta.device.os, meta.platform), meta.device.gpu,
        meta.render_system}) {
    row.cells.push_back({printable(text)});
  }
  return row;
}

}  // namespace

FigureTable provenance_table(const BenchmarkReport& report) {
  FigureTable table{{"", tr("File"), tr("Recorded"), tr("Build"), tr("Settings"), tr("Processor"),
                     tr("System"), tr("Graphics"), tr("Driver")},
                    {provenance_cells(tr("This run"), *report.run)}};
  if (report.baseline != nullptr) {
    table.rows.push_back(provenance_cells(tr("Baseline"), *report.baseline));
  }
  return table;
}

FigureTable frame_time_table(const BenchmarkReport& report) {
  using Of = const BenchmarkScene&;
  return table_of_scenes(
      report, tr("Frame, ms"),
      {{tr("Frames"), 0, [](Of scene) { return static_cast<double>(scene.frames); }},
       {tr("FPS"), 1, [](Of scene) { return scene.fps_avg; }},
       {tr("Mean"), 2, [](Of scene) { return scene.frame_ms.avg; }},
       {"p50", 2, [](Of scene) { return scene.frame_ms.p50; }, &JudgedScene::p50_is_slower},
       {"p95", 2, [](Of scene) { return scene.frame_ms.p95; }},
       {"p99", 2, [](Of scene) { return scene.frame_ms.p99; }, &JudgedScene::p99_is_slower},
       {tr("Worst"), 2, [](Of scene) { return scene.frame_ms.max; }},
       {"CPU p50", 2, [](Of scene) { return scene.cpu_ms.p50; }},
       {"GPU p50", 2, [](Of scene) { return scene.gpu_ms.p50; }}});
}

FigureTable workload_table(const BenchmarkReport& report) {
  using Of = const BenchmarkScene&;
  return table_of_scenes(
      report, tr("Each frame"),
      {{tr("Allocations"), 2, [](Of scene) { return scene.allocations.avg; },
        &JudgedScene::began_to_allocate},
       {tr("Triangles"), 0, [](Of scene) { return scene.triangles_avg; }},
       {tr("Batches"), 1, [](Of scene) { return scene.batches_avg; }},
       {tr("Figures"), 1, [](Of scene) { return scene.figures.avg; }},
       {tr("Detailed"), 1, [](Of scene) { return scene.detailed_figures.avg; }},
       {tr("Peak queue"), 0, [](Of scene) { return scene.route_queue.max; }},
       {tr("Ramp"), 0, [](Of scene) { return scene.ramp.level; }},
       {tr("Peak RSS, MiB"), 0, [](Of scene) { return scene.rss_peak_bytes / (1 << 20); }},
       {tr("Textures, MiB"), 1, [](Of scene) { return scene.texture_mib; }}});
}

FigureTable pass_table(const JudgedScene& scene) {
  FigureTable table{
      {tr("Pass, ms"), "CPU p50", "CPU p95", "CPU p99", "GPU p50", "GPU p95", "GPU p99"}};
  for (const std::string& name : names_in_order(scene.now->passes, kPassNames)) {
    table.rows.push_back(pass_row(name, scene.now->passes.at(name), false));
    if (scene.before != nullptr && scene.before->passes.contains(name)) {
      table.rows.push_back(pass_row(tr("baseline"), scene.before->passes.at(name), true));
    }
  }
  return table;
}

std::vector<PairedFigure> paired_phases(const JudgedScene& scene) {
  std::map<std::string, PairedFigure> by_name;
  for (const auto& [name, ms] : scene.now->phase_ms) {
    by_name[name].now = ms;
  }
  if (scene.before != nullptr) {
    for (const auto& [name, ms] : scene.before->phase_ms) {
      by_name[name].before = ms;
    }
  }
  std::vector<PairedFigure> phases;
  for (const std::string& name : names_in_order(by_name, kPhaseNames)) {
    phases.push_back({printable(name), by_name[name].now, by_name[name].before});
  }
  return phases;
}

}  // namespace inglewold
