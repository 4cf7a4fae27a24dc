#pragma once

#include "perf/benchmark_reader.hpp"

namespace inglewold {

/// A scene, and what became of it since the baseline.
struct JudgedScene {
  const BenchmarkScene* now = nullptr;
  const BenchmarkScene* before = nullptr;  ///< Null if there is none to compare with.
  bool p50_is_slower = false;
  bool p99_is_slower = false;
  bool began_to_allocate = false;
};

/// A recording, judged against a baseline if there is one. Both must outlive it. Scenes are paired
/// by name, and those that share a name in their order.
struct BenchmarkReport {
  BenchmarkReport(const BenchmarkFile& recording, const BenchmarkFile* earlier);

  [[nodiscard]] bool compared_a_scene() const;
  /// One sentence on how it compares; empty with no baseline.
  [[nodiscard]] std::string verdict() const;

  const BenchmarkFile* run;
  const BenchmarkFile* baseline;
  std::vector<JudgedScene> scenes;
  std::vector<std::string> regressions;
  std::vector<std::string> warnings;  ///< Why the figures may mislead.
};

}  // namespace inglewold
