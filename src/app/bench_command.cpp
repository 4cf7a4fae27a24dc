#include <csignal>

#include "app/bench_run.hpp"
#include "app/benchmark_reporting.hpp"
#include "app/progress.hpp"
#include "app/set_up.hpp"
#include "core/input_error.hpp"
#include "core/text.hpp"

namespace inglewold {
namespace {

// A signal's handler takes no context.
volatile std::sig_atomic_t stopping_signal = 0;

void handle_stopping_signals(void (*handler)(int)) {
  for (const int signal : {SIGINT, SIGTERM}) {
    std::signal(signal, handler);
  }
}

/// A signal ends the run after the frame in hand, so that the recording keeps what was measured.
std::filesystem::path record_until_stopped(const Options& options) {
  ProgressBar bar;
  handle_stopping_signals([](int signal) { stopping_signal = signal; });
  std::filesystem::path path = record_benchmark(options.bench, options.view, [&](double share) {
    bar.show(share);
    return stopping_signal == 0;
  });
  handle_stopping_signals(SIG_DFL);
  return path;
}

}  // namespace

ExitCode run_bench(const Options& options) {
  const BenchmarkReporting reporting(options);
  if (std::error_code ignored; std::filesystem::is_other(options.bench.out.value_or(""), ignored)) {
    throw InputError("--out", say("the recording is read back, so it must be a plain file"));
  }
  const std::filesystem::path path = record_until_stopped(options);
  fmt::print(stderr, "{}\n", say("The recording is {}", path.string()));
  if (stopping_signal != 0) {
    std::raise(stopping_signal);
  }
  return reporting.report_on(path);
}

}  // namespace inglewold
