#pragma once

#include "perf/benchmark_report.hpp"

namespace inglewold {

/// One HTML page with tables and charts. It has no script, and loads nothing.
std::string benchmark_page(const BenchmarkReport& report);

}  // namespace inglewold
