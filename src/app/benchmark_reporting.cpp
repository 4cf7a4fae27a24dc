#include "app/benchmark_reporting.hpp"

#include "app/printing.hpp"
#include "core/files.hpp"
#include "core/input_error.hpp"
#include "core/text.hpp"
#include "perf/benchmark_page.hpp"
#include "perf/benchmark_text.hpp"

namespace inglewold {
namespace {

/// A slip of the finger must not write over a recording.
void require_distinct_files(const Options& options) {
  std::vector<std::filesystem::path> in_use;
  const auto claim = [&](const std::optional<std::string>& path, const char* written_by) {
    std::error_code ignored;
    if (!path || path->empty() || std::filesystem::is_other(*path, ignored)) {
      return;
    }
    const auto whole = std::filesystem::weakly_canonical(std::filesystem::absolute(*path), ignored);
    if (written_by != nullptr && !whole.empty() && std::ranges::count(in_use, whole) > 0) {
      throw InputError(written_by,
                       say("it would write over {}, which this command also uses", *path));
    }
    in_use.push_back(whole);
  };
  claim(options.report.file, nullptr);
  claim(options.report.baseline, nullptr);
  claim(options.bench.out, "--out");
  claim(options.bench.frames_csv, "--frames-csv");
  claim(options.report.html, "--html");
}

Json benchmark_report_json(const BenchmarkReport& report) {
  Json json = Json::parse(report.run->json);
  json["file"] = report.run->path.string();
  json["aborted"] = report.run->summary.aborted;
  json["regressions"] = report.regressions;
  json["warnings"] = report.warnings;
  return json;
}

void print_verdict(const BenchmarkReport& report) {
  if (report.baseline != nullptr) {
    print_line('\n' + report.verdict());
  }
  for (const std::string& regression : report.regressions) {
    print_line("  " + regression);
  }
}

}  // namespace

BenchmarkReporting::BenchmarkReporting(const Options& options)
    : html_(options.report.html), json_(options.json) {
  require_distinct_files(options);
  if (options.report.baseline) {
    baseline_ = read_benchmark(*options.report.baseline);
  }
}

ExitCode BenchmarkReporting::report_on(const std::filesystem::path& path) const {
  const BenchmarkFile run = read_benchmark(path);
  const BenchmarkReport report(run, baseline_ ? &*baseline_ : nullptr);
  if (html_) {
    write_file_atomically(*html_, benchmark_page(report));
  }
  if (json_) {
    print_json(benchmark_report_json(report));
  } else {
    fmt::print("{}", html_ ? say("The page is {}", *html_) + '\n' : benchmark_text(report));
    print_verdict(report);
  }
  std::fflush(stdout);  // So that the warnings come last.
  for (const std::string& warning : report.warnings) {
    fmt::print(stderr, "{}\n", say("Warning: {}", warning));
  }
  return report.regressions.empty() ? ExitCode::kDone : ExitCode::kCheckFailed;
}

}  // namespace inglewold
