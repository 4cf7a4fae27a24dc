#include <fmt/core.h>

#include <csignal>
#include <filesystem>
#include <new>

#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "app/subcommands.hpp"
#include "core/assert.hpp"
#include "core/folders.hpp"
#include "core/input_error.hpp"
#include "core/text.hpp"

namespace inglewold {
namespace {

/// Mesa's software renderer frees and takes megabytes each frame. By default glibc gives them back
/// to the system every time, and then pays for fresh pages.
void keep_freed_memory() {
#ifdef __GLIBC__
  mallopt(M_TRIM_THRESHOLD, 256 << 20);
  mallopt(M_TOP_PAD, 64 << 20);
#endif
}

ExitCode run(const Options& options) {
  switch (options.subcommand) {
    case Subcommand::kSim:
      return run_sim(options);
    case Subcommand::kShot:
      return run_shot(options);
    case Subcommand::kRoute:
      return run_route(options);
    case Subcommand::kRelief:
      return run_relief(options);
    case Subcommand::kCheck:
      return run_check(options);
    case Subcommand::kGrade:
      return run_grade(options);
    case Subcommand::kDiff:
      return run_diff(options);
    case Subcommand::kReport:
      return run_report(options);
    case Subcommand::kWalk:
      return run_walk(options);
    case Subcommand::kSound:
      return run_sound(options);
    case Subcommand::kMcp:
      keep_freed_memory();
      return run_mcp(options);
    case Subcommand::kBench:
      keep_freed_memory();
      return run_bench(options);
    case Subcommand::kReplay:
      keep_freed_memory();
      return run_replay(options);
    case Subcommand::kWorkshop:
      keep_freed_memory();
      return run_workshop(options);
    case Subcommand::kPlay:
      break;
  }
  keep_freed_memory();
  return run_play(options);
}

ExitCode refuse(const char* explanation) {
  fmt::print(stderr, "inglewold: {}\n", explanation);
  return ExitCode::kBadInput;
}

ExitCode run_command_line(int count, const char* const* arguments) {
  try {
    use_translations(data_folder() / "translations");
    const std::optional<Options> options = parse_command_line(count, arguments);
    return options ? run(*options) : ExitCode::kDone;
  } catch (const InputError& error) {
    return refuse(error.what());
  } catch (const std::filesystem::filesystem_error& error) {
    return refuse(error.what());
  } catch (const std::bad_alloc&) {
    return refuse(tr("there is not enough memory; try a smaller map, heightmap or picture"));
  }
}

}  // namespace
}  // namespace inglewold

int main(int count, char** arguments) {
  // A write past the limit on a file's size then fails like any other, and can be reported.
  std::signal(SIGXFSZ, SIG_IGN);
  try {
    return static_cast<int>(inglewold::run_command_line(count, arguments));
  } catch (const std::exception& fault) {
    // Whatever is not the user's doing is ours, like a failed assertion.
    inglewold::assertion_failed(fault.what(), __FILE__, __LINE__);
  }
}
