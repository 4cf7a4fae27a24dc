#include "app/progress.hpp"
#include "app/reports.hpp"
#include "app/subcommands.hpp"
#include "core/dump.hpp"
#include "core/files.hpp"
#include "sim/audit.hpp"

namespace inglewold {

ExitCode run_sim(const Options& options) {
  NewGame game(begin_world(options.world), options.world, {.recording = {.file = options.record}});
  const World& world = game.playthrough.world();
  std::vector<std::string> failures;
  const auto audit_fails = [&] {
    if (options.audit) {
      failures = audit(world);
    }
    return !failures.empty();
  };
  if (!audit_fails()) {
    run_with_progress(game.playthrough, options.ticks, audit_fails);
  }
  if (options.save) {
    game.playthrough.save_to(*options.save);
  }
  game.playthrough.finish_recording();
  for (const Tiding& tiding : game.playthrough.take_tidings()) {
    fmt::print(stderr, "{}\n", tiding.words);
  }
  if (options.dump) {
    std::string text;
    dump<State>(world, "world", text);
    write_file_atomically(*options.dump, text);
  }
  print_run_report(game, failures, options.json);
  return failures.empty() ? ExitCode::kDone : ExitCode::kCheckFailed;
}

}  // namespace inglewold
