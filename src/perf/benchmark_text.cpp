#include "perf/benchmark_text.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/text.hpp"
#include "perf/benchmark_tables.hpp"

namespace inglewold {
namespace {

/// So that one very long name does not widen every line.
constexpr std::size_t kWidestColumn = 40;

std::size_t letters_in(std::string_view text) {
  return std::ranges::count_if(
      text, [](char byte) { return (static_cast<unsigned char>(byte) & 0xc0U) != 0x80U; });
}

/// Names stand to the left and figures to the right.
std::string aligned_lines(const FigureTable& table) {
  std::vector<std::vector<std::string>> lines{table.headings};
  for (const FigureTable::Row& row : table.rows) {
    std::vector<std::string>& line = lines.emplace_back();
    for (const FigureTable::Cell& cell : row.cells) {
      line.push_back(cell.is_regression ? "! " + cell.text : cell.text);
    }
    line[0].insert(0, row.is_aside ? "  " : "");
  }
  std::vector<std::size_t> widths(table.headings.size());
  for (const std::vector<std::string>& line : lines) {
    std::ranges::transform(widths, line, widths.begin(), [](std::size_t width, const auto& cell) {
      return std::clamp(letters_in(cell), width, kWidestColumn);
    });
  }
  std::string text = "\n";
  for (const std::vector<std::string>& line : lines) {
    text += fmt::format("{:<{}}", line[0], widths[0]);
    for (std::size_t column = 1; column < line.size(); ++column) {
      text += fmt::format("  {:>{}}", line[column], widths[column]);
    }
    text.erase(text.find_last_not_of(' ') + 1);
    text += '\n';
  }
  return text;
}

std::string provenance_lines(const FigureTable& table) {
  std::string text;
  for (const FigureTable::Row& row : table.rows) {
    text += row.cells[0].text + '\n';
    for (std::size_t column = 1; column < row.cells.size(); ++column) {
      text += fmt::format("  {:<10} {}\n", table.headings[column], row.cells[column].text);
    }
  }
  return text;
}

FigureTable phase_table(const JudgedScene& scene) {
  FigureTable table{{tr("Phase, ms")}, {{{{tr("mean")}}}, {{{tr("baseline")}}, true}}};
  for (const PairedFigure& phase : paired_phases(scene)) {
    table.headings.push_back(phase.name);
    table.rows[0].cells.push_back({fmt::format("{:.2f}", phase.now)});
    table.rows[1].cells.push_back({fmt::format("{:.2f}", phase.before)});
  }
  if (scene.before == nullptr) {
    table.rows.pop_back();
  }
  return table;
}

}  // namespace

std::string benchmark_text(const BenchmarkReport& report) {
  std::string text = provenance_lines(provenance_table(report));
  if (report.scenes.empty()) {
    return text + '\n' + say("No scene was finished.") + '\n';
  }
  for (const JudgedScene& scene : report.scenes) {
    text += '\n' + say("Scene {}", printable(scene.now->name)) + aligned_lines(phase_table(scene));
    if (!scene.now->passes.empty()) {
      text += aligned_lines(pass_table(scene));
    }
  }
  return text + aligned_lines(workload_table(report)) + aligned_lines(frame_time_table(report));
}

}  // namespace inglewold
