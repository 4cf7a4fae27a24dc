#pragma once

#include "perf/benchmark_report.hpp"

namespace inglewold {

/// What was measured, and its tables, as lines for a terminal.
std::string benchmark_text(const BenchmarkReport& report);

}  // namespace inglewold
