#include "app/file_reports.hpp"
#include "app/loading.hpp"
#include "app/logged_run.hpp"
#include "app/progress.hpp"
#include "app/set_up.hpp"
#include "app/subcommands.hpp"
#include "app/title_loop.hpp"
#include "app/view_choice.hpp"
#include "app/window_loop.hpp"
#include "core/input_error.hpp"
#include "core/text.hpp"

namespace inglewold {
namespace {

Replay chosen_replay(const ReplayOptions& options, const std::vector<std::string>& mods) {
  Replay replay =
      open_replay(options.file, content_for_recording(options.file, mods), options.rerun);
  const auto branches = static_cast<int>(replay.recording.branches().size());
  if (options.branch > branches) {
    throw InputError("--branch", say("the last branch of {} is {}", options.file, branches));
  }
  if (const Tick first = replay.recording.head().began_at; options.until.value_or(first) < first) {
    throw InputError("--until", say("{} begins at tick {}", options.file, first));
  }
  if (options.branch) {
    replay.recording.set_latest_branch(*options.branch - 1);
  }
  print_notes(options.file, replay.notes);
  return replay;
}

void replay_without_a_window(Playthrough& playthrough, Tick end, std::optional<Tick> until) {
  // One tick past the end takes in the commands that were given last of all.
  run_with_progress(playthrough,
                    std::min(until.value_or(kNever), end + 1) - playthrough.world().tick);
  if (until == end) {
    playthrough.run(1);
  }
}

void watch_in_a_window(Playthrough& playthrough, const Options& options, const Settings& settings,
                       const std::vector<std::string>& notes) {
  run_with_a_log(options, [&](Venue& venue) {
    std::unique_ptr<Game> game;
    load_behind_a_screen(venue.window, LoadStage::kReplay,
                         [&](LoadProgress& progress, const Surface& unseen) {
                           game = ready_game(venue, playthrough, settings, progress, unseen);
                         });
    Director director;
    if (play_in_a_window(venue, std::move(game), {playthrough, director, notes}) ==
        Exit::kToTheTitle) {
      play_from_the_title(venue, false);
    }
  });
}

}  // namespace

ExitCode run_replay(const Options& options) {
  const ReplayOptions& wanted = options.replay;
  Replay replay = chosen_replay(wanted, options.world.mods);
  const Conduct conduct{.threads = options.world.threads, .fault = replay.fault()};
  const Tick end = replay.recording.branches()[replay.recording.latest_branch()].end;
  const Settings settings = wanted.watch ? chosen_settings(options.view, replay.notes) : Settings{};
  Keeping keeping = wanted.watch ? keeping_of_a_player(settings) : Keeping{};
  keeping.watched = wanted.file;
  Playthrough playthrough(std::move(replay.first_world), std::move(replay.recording), conduct,
                          std::move(keeping));
  if (wanted.watch) {
    watch_in_a_window(playthrough, options, settings, replay.notes);
  } else {
    replay_without_a_window(playthrough, end, wanted.until);
  }
  const Comparisons comparisons = playthrough.comparisons();
  if (const Tick beyond = wanted.until.value_or(end) - end; beyond > 0) {
    playthrough.take_over();
    run_with_progress(playthrough, beyond);
  }
  if (options.save) {
    playthrough.save_to(*options.save);
  }
  print_replay_report(playthrough, comparisons, replay.is_a_rerun, options.json);
  return comparisons.divergence ? ExitCode::kCheckFailed : ExitCode::kDone;
}

}  // namespace inglewold
