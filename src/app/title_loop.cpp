#include "app/title_loop.hpp"

#include "app/loading.hpp"
#include "app/reports.hpp"
#include "app/view_choice.hpp"
#include "core/input_error.hpp"
#include "core/log.hpp"
#include "game/viewpoint_choice.hpp"
#include "save/replay.hpp"
#include "ui/interface.hpp"
#include "ui/title_screen.hpp"

namespace inglewold {
namespace {

/// The town of the title screen is first seen as it gathers at its fire.
constexpr std::uint64_t kBackdropSeed = 1;
constexpr Tick kBackdropBeginsAt = 19 * kTicksPerHour + 10 * kTicksPerMinute;

constexpr float kTitleNoteShownS = 14;

/// Slowly round the green.
Orbit backdrop_view(const Game& game, double seconds) {
  constexpr double kRadiansPerSecond = 0.018;
  constexpr float kPitch = 0.42F;
  constexpr float kDistanceM = 42;
  return {centre_of(game.view().land.camp()), static_cast<float>(0.5 + seconds * kRadiansPerSecond),
          kPitch, kDistanceM};
}

/// The game's own keys would act on the backdrop, so they are only for its menu.
bool title_takes(const SDL_Event& event, bool is_typed, TitleScreen& title, const Game& game) {
  if (event.type == SDL_DROPFILE) {
    title.take_dropped_file(event.drop.file);
  }
  if (event.type != SDL_KEYDOWN) {
    return false;
  }
  const SDL_Scancode key = event.key.keysym.scancode;
  if (game.menu_is_open() || key == SDL_SCANCODE_F12) {
    return false;
  }
  if (key == SDL_SCANCODE_ESCAPE && !is_typed) {
    title.step_back();
  }
  return true;
}

/// None if the player quit.
std::optional<TitleChoice> ask_at_the_title(Venue& venue, std::string trouble, bool reports) {
  std::vector<std::string> notes;
  const Settings settings = chosen_settings(venue.options.view, notes);
  WorldOptions world{.scenario = "town",
                     .seed = kBackdropSeed,
                     .name = "Inglewold",
                     .mods = venue.options.world.mods,
                     .heeds_mod_switches = true};
  std::unique_ptr<NewGame> town;
  std::unique_ptr<Game> game;
  const LoadJob job = [&](LoadProgress& progress, const Surface& unseen) {
    game.reset();
    Beginning beginning = begin_world(world);
    beginning.scripts.clear();
    town = std::make_unique<NewGame>(std::move(beginning), world, Keeping{});
    progress.enter(LoadStage::kFolk);
    town->playthrough.run(ticks_until(0, kBackdropBeginsAt));
    game = ready_game(venue, town->playthrough, settings, progress, unseen);
    game->jump_to(backdrop_view(*game, 0));
    game->update(0, unseen.size);
    game->draw(unseen);
  };
  try {
    load_behind_a_screen(venue.window, LoadStage::kValley, job);
  } catch (const InputError& error) {
    // A broken mod must not keep the player from the switch that turns it off.
    trouble = error.what();
    world.mods.clear();
    world.heeds_mod_switches = false;
    load_behind_a_screen(venue.window, LoadStage::kValley, job);
  }
  for (std::string& note : notes) {
    game->notify(std::move(note), kTitleNoteShownS);
  }
  TitleScreen title(*game, std::move(trouble));
  const Stopwatch shown;
  const Host host{
      .begin = [&](Interface& interface) { interface.show_instead([&] { title.show(); }); },
      .takes = [&](const SDL_Event& event,
                   bool is_typed) { return title_takes(event, is_typed, title, *game); },
      .goes_on =
          [&] {
            if (!game->menu_is_open() && game->viewpoint().is_roaming()) {
              choose_camera(*game, CameraMode::kPlanning);
            }
            const double turned_s = game->settings().reduces_motion ? 0 : shown.elapsed_ms() / 1000;
            game->jump_to(backdrop_view(*game, turned_s));
            return !title.choice();
          }};
  show_backdrop(venue, *game, host);
  game.reset();
  if (!title.choice() && reports && venue.options.json) {
    print_run_report(*town, {}, true);
  }
  return title.choice();
}

Exit watch_from_the_title(Venue& venue, const std::filesystem::path& file) {
  std::vector<std::string> notes;
  const Settings settings = chosen_settings(venue.options.view, notes);
  std::unique_ptr<Playthrough> watched;
  std::unique_ptr<Game> game;
  const LoadJob job = [&](LoadProgress& progress, const Surface& unseen) {
    Replay replay = open_replay(file, content_for_recording(file, {}), false);
    notes.insert(notes.end(), replay.notes.begin(), replay.notes.end());
    progress.enter(LoadStage::kFolk);
    const Conduct conduct{.fault = replay.fault()};
    Keeping keeping = keeping_of_a_player(settings);
    keeping.watched = file;
    watched = std::make_unique<Playthrough>(std::move(replay.first_world),
                                            std::move(replay.recording), conduct, keeping);
    game = ready_game(venue, *watched, settings, progress, unseen);
  };
  load_behind_a_screen(venue.window, LoadStage::kReplay, job);
  Director director;
  return play_in_a_window(venue, std::move(game), {*watched, director, notes});
}

WorldOptions world_chosen(const TitleChoice& choice) {
  if (choice.kind == TitleChoice::Kind::kContinue) {
    return {.continues = true};
  }
  if (choice.kind == TitleChoice::Kind::kLoad) {
    return {.load = choice.file};
  }
  const FoundingChoice& founding = choice.founding;
  WorldOptions world{
      .scenario = founding.scenario, .seed = founding.land.seed, .tiles = founding.land.tiles};
  if (founding.land.heightmap) {
    world.heightmap = ImportOptions{*founding.land.heightmap};
  }
  if (founding.name.find_first_not_of(' ') != std::string::npos) {
    world.name = founding.name;
  }
  return world;
}

/// None for a choice that is a game.
std::optional<Exit> go_where_nothing_is_played(Venue& venue, const TitleChoice& choice) {
  switch (choice.kind) {
    case TitleChoice::Kind::kReplay:
      return watch_from_the_title(venue, choice.file);
    case TitleChoice::Kind::kWorkshop:
      return visit_the_workshop(venue.window, venue.options);
    case TitleChoice::Kind::kBenchmark:
      return tour_in_a_window(venue);
    default:
      return std::nullopt;
  }
}

Exit go_where_chosen(Venue& venue, const TitleChoice& choice, bool reports) {
  using Kind = TitleChoice::Kind;
  const std::optional<Exit> exit = go_where_nothing_is_played(venue, choice);
  if (!exit) {
    return load_and_play(venue, world_chosen(choice),
                         choice.kind == Kind::kNewGame && choice.founding.is_guided, reports);
  }
  if (exit == Exit::kQuit && reports && venue.options.json) {
    print_json(Json::object());
  }
  return *exit;
}

}  // namespace

void play_from_the_title(Venue& venue, bool reports) {
  std::string trouble;
  while (const auto choice = ask_at_the_title(venue, std::exchange(trouble, {}), reports)) {
    try {
      if (go_where_chosen(venue, *choice, reports) == Exit::kQuit) {
        return;
      }
    } catch (const InputError& error) {
      trouble = error.what();
      log_line(trouble);
    }
  }
}

}  // namespace inglewold
