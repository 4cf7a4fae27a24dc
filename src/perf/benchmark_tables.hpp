#pragma once

#include "perf/benchmark_report.hpp"

namespace inglewold {

/// Figures in words, for a terminal or a page. Text from a file has been made printable.
struct FigureTable {
  struct Cell {
    std::string text;
    bool is_regression = false;
  };

  struct Row {
    std::vector<Cell> cells;  ///< The first names it.
    bool is_aside = false;    ///< It is about the row above: its baseline, or the change.
  };

  std::vector<std::string> headings;
  std::vector<Row> rows;
};

/// When, of what and on what the recording and its baseline were made.
FigureTable provenance_table(const BenchmarkReport& report);
FigureTable frame_time_table(const BenchmarkReport& report);
FigureTable workload_table(const BenchmarkReport& report);
FigureTable pass_table(const JudgedScene& scene);

struct PairedFigure {
  std::string name;
  double now = 0;
  double before = 0;
};

/// The mean of each phase that the scene or its baseline has, in the order of a frame.
std::vector<PairedFigure> paired_phases(const JudgedScene& scene);

}  // namespace inglewold
