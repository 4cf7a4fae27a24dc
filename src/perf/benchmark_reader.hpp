#pragma once

#include <filesystem>

#include "perf/benchmark.hpp"

namespace inglewold {

inline constexpr std::size_t kLargestBenchmarkBytes = std::size_t{16} << 20U;

/// A benchmark recording, as it was read.
struct BenchmarkFile {
  std::filesystem::path path;
  std::string text;  ///< Without a byte-order mark. A cut last line may not be whole UTF-8.
  /// One JSON object of `meta`, `scenes` and `summary`, with every key that their lines have.
  std::string json;
  BenchmarkMeta meta;
  std::vector<BenchmarkScene> scenes;
  BenchmarkSummary summary;
};

/// A file that has no summary, or whose last line is cut, is given one that says it was aborted.
/// Any other fault is an InputError that names the file, the line and the cause.
BenchmarkFile read_benchmark(const std::filesystem::path& path);

}  // namespace inglewold
