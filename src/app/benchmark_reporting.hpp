#pragma once

#include "app/subcommands.hpp"
#include "perf/benchmark_reader.hpp"

namespace inglewold {

/// What `bench` and `report` both do with a recording.
class BenchmarkReporting {
 public:
  /// Reads the baseline now, so that a mistake in it costs no run.
  explicit BenchmarkReporting(const Options& options);

  /// Prints the report, with its warnings on standard error, and writes the page if one is wanted.
  [[nodiscard]] ExitCode report_on(const std::filesystem::path& path) const;

 private:
  std::optional<BenchmarkFile> baseline_;
  std::optional<std::string> html_;
  bool json_;
};

}  // namespace inglewold
