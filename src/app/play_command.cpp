#include "app/loading.hpp"
#include "app/logged_run.hpp"
#include "app/reports.hpp"
#include "app/subcommands.hpp"
#include "app/title_loop.hpp"
#include "app/view_choice.hpp"
#include "core/data_folders.hpp"
#include "core/folders.hpp"
#include "core/text.hpp"
#include "game/run_log.hpp"
#include "perf/benchmark_folder.hpp"

namespace inglewold {
namespace {

LoadStage first_stage_of(const WorldOptions& world) {
  if (world.load || world.continues) {
    return LoadStage::kSave;
  }
  return world.heightmap ? LoadStage::kHeightmap : LoadStage::kValley;
}

}  // namespace

Exit load_and_play(Venue& venue, WorldOptions world, bool is_guided, bool reports) {
  world.heeds_mod_switches = true;
  std::vector<std::string> notes;
  const Settings settings = chosen_settings(venue.options.view, notes);
  std::unique_ptr<NewGame> begun;
  std::unique_ptr<Game> game;
  const LoadJob job = [&](LoadProgress& progress, const Surface& unseen) {
    Beginning beginning = begin_world(world);
    notes.insert(notes.end(), beginning.notes.begin(), beginning.notes.end());
    progress.enter(LoadStage::kFolk);
    begun = std::make_unique<NewGame>(std::move(beginning), world, keeping_of_a_player(settings),
                                      std::make_shared<Director>(is_benchmark_wanted()));
    game = ready_game(venue, begun->playthrough, settings, progress, unseen);
  };
  load_behind_a_screen(venue.window, first_stage_of(world), job);
  if (game->view().tick == 0 && !venue.options.on_foot && !is_guided) {
    notes.push_back(
        say("Build from the shelves below, and click anyone or anything to ask why. {} sets "
            "you down to walk. Winter comes in {} days.",
            settings.keys.label(KeyAction::kWalk, false), kDaysPerYear - kDaysPerSeason));
  }
  if (find_crash(user_folder_path("logs"))) {
    notes.emplace_back(
        tr("Inglewold closed unexpectedly. The title screen offers a report of it, "
           "and its last autosave."));
  }
  const Exit exit = play_in_a_window(venue, std::move(game),
                                     {begun->playthrough, *begun->director, notes, is_guided});
  if (exit == Exit::kQuit && reports) {
    print_run_report(*begun, {}, venue.options.json);
  }
  return exit;
}

ExitCode run_play(const Options& options) {
  // A mistake in a flag is told before a window opens. A save's mods are not known yet.
  if (!options.world.load && !options.world.continues) {
    use_mods(mods_for_a_new_game(options.world.mods, options.view.look.has_value()));
    chosen_look(options.view);
  }
  run_with_a_log(options, [&](Venue& venue) {
    if (!options.skips_the_title ||
        load_and_play(venue, options.world, false, true) == Exit::kToTheTitle) {
      play_from_the_title(venue, true);
    }
  });
  return ExitCode::kDone;
}

}  // namespace inglewold
