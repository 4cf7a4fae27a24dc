#include "app/reports.hpp"
#include "app/subcommands.hpp"
#include "app/window_loop.hpp"
#include "core/text.hpp"
#include "perf/benchmark_folder.hpp"

namespace inglewold {

ExitCode run_play(const Options& options) {
  std::vector<std::string> notes;
  const Settings settings = chosen_settings(options.view, notes);
  const Look look = chosen_look(options.view, settings);
  Beginning beginning = begin_world(options.world);
  notes.insert(notes.end(), beginning.notes.begin(), beginning.notes.end());
  if (beginning.world.tick == 0 && !options.on_foot) {
    notes.push_back(
        say("Build from the shelves below, and click anyone or anything to ask why. {} sets "
            "you down to walk. Winter comes in {} days.",
            settings.keys.label(KeyAction::kWalk, false), kDaysPerYear - kDaysPerSeason));
  }
  // With no display this throws, and no recording is left of a game that never began.
  Window window(options.view.size);
  NewGame game(std::move(beginning), options.world, keeping_of_a_player(settings),
               std::make_shared<Director>(is_benchmark_wanted()));
  play_in_a_window(window, game.playthrough, *game.director, look, options, settings, notes);
  print_run_report(game, {}, options.json);
  return ExitCode::kDone;
}

}  // namespace inglewold
