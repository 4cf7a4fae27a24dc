#pragma once

#include "perf/benchmark.hpp"

namespace inglewold {

// Each is one JSON object, with no line ending.

std::string benchmark_line(const BenchmarkMeta& meta);
std::string benchmark_line(const BenchmarkScene& scene);
std::string benchmark_line(const BenchmarkSummary& summary);

}  // namespace inglewold
