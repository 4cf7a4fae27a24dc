#include "app/logged_run.hpp"

#include <execinfo.h>
#include <fmt/core.h>
#include <unistd.h>

#include <csignal>

#include "app/build_facts.hpp"
#include "core/folders.hpp"
#include "core/log.hpp"
#include "core/version.hpp"
#include "game/run_log.hpp"
#include "render/driver.hpp"

namespace inglewold {
namespace {

constexpr std::array<std::pair<int, std::string_view>, 5> kFatalSignals{
    {{SIGSEGV, "Crashed with SIGSEGV, at:\n"},
     {SIGBUS, "Crashed with SIGBUS, at:\n"},
     {SIGFPE, "Crashed with SIGFPE, at:\n"},
     {SIGILL, "Crashed with SIGILL, at:\n"},
     {SIGABRT, "Crashed with SIGABRT, at:\n"}}};

std::array<struct sigaction, NSIG> actions_before_the_log;

/// Then the signal does what it would have done: a core dump, or a sanitizer's report.
void log_the_fatal_signal(int number) {
  for (const auto& [fatal, words] : kFatalSignals) {
    if (fatal == number && write(file_of_the_log(), words.data(), words.size()) > 0) {
      std::array<void*, 64> calls{};
      backtrace_symbols_fd(calls.data(), backtrace(calls.data(), calls.size()), file_of_the_log());
    }
  }
  sigaction(number, &actions_before_the_log[number], nullptr);
  static_cast<void>(std::raise(number));
}

void log_fatal_signals() {
  // Its first call loads a library, which a handler must not.
  void* call = nullptr;
  backtrace(&call, 1);
  for (const auto& [number, words] : kFatalSignals) {
    struct sigaction action{};
    action.sa_handler = log_the_fatal_signal;
    sigaction(number, &action, &actions_before_the_log[number]);
  }
}

}  // namespace

void run_with_a_log(const Options& options, const std::function<void(Venue&)>& play) {
  RunLog log(user_folder_path("logs"));
  log_fatal_signals();
  log_line(
      fmt::format("Inglewold {}, commit {}, {}", game_version(), built_commit(), build_type()));
  for (const std::string& setting : options.view.settings) {
    log_line("--set " + setting);
  }
  try {
    Venue venue{options};
    log_line(describe_driver());
    play(venue);
  } catch (const InputError& error) {
    log_line(error.what());
    log.end_well();
    throw;
  } catch (const std::exception& fault) {
    log_line(fault.what());
    throw;
  }
  log.end_well();
}

}  // namespace inglewold
