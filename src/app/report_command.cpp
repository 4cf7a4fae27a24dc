#include "app/benchmark_reporting.hpp"

namespace inglewold {

ExitCode run_report(const Options& options) {
  return BenchmarkReporting(options).report_on(options.report.file);
}

}  // namespace inglewold
