#include "app/window_loop.hpp"

#include <SDL.h>

#include "app/frame_step.hpp"
#include "app/loading.hpp"
#include "app/provenance.hpp"
#include "app/view_choice.hpp"
#include "core/input_error.hpp"
#include "core/text.hpp"
#include "game/controls.hpp"
#include "game/run_log.hpp"
#include "game/screenshots.hpp"
#include "game/viewpoint_choice.hpp"
#include "perf/benchmark_folder.hpp"
#include "sim/neighbour.hpp"

namespace inglewold {
namespace {

constexpr float kNoteShownS = 14;
constexpr float kSavedShownS = 4;
constexpr int kMinimisedRestMs = 50;

void take_screenshot(const Surface& surface, Game& game, bool is_a_photograph) {
  try {
    const Image image = is_a_photograph ? take_photograph(game, surface.size) : surface.read();
    game.notify(say("Saved {}", save_screenshot(image).string()), kSavedShownS);
  } catch (const InputError& error) {
    game.notify(error.what(), kNoteShownS);
  }
}

void arm_if_asked(Game& game, Tile picture_size) {
  if (is_benchmark_wanted()) {
    game.recorder().arm(new_benchmark_path(), describe_this_run(game.quality().name, picture_size));
    game.recorder().begin("start");
  }
}

/// A recording that fails must not cost the player their save.
void finish_benchmark(Game& game) {
  try {
    game.recorder().finish();
  } catch (const InputError& error) {
    fmt::print(stderr, "{}\n", error.what());
  }
}

/// False if the player quit before the frames that were asked for.
bool play_until_done(Window& window, Game& game, Director& director, std::optional<int> frames,
                     const Host& host) {
  Controls controls(game);
  controls.roaming().capture_by(Window::capture_pointer);
  Interface interface(game);
  host.begin(interface);
  announce_gamepads();
  Screen screen{.present = [&] {
    if (controls.take_screenshot_request()) {
      take_screenshot(window.surface(), game, false);
    }
    window.show_frame();
  }};
  Stopwatch frame_time;
  game.meter().restart();
  for (std::int64_t played = 0; played != frames; ++played) {
    if (game.wants_to_quit() || !host.goes_on()) {
      return !frames;
    }
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
      if (event.type == SDL_QUIT) {
        game.forget_the_title();
      }
      if (const bool is_taken = interface.handle(event, window.size());
          !host.takes(event, is_taken)) {
        controls.handle(event, window.size(), is_taken);
      }
      release_event(event);
    }
    const auto seconds = static_cast<float>(frame_time.lap_ms() / 1000);
    controls.update(std::min(seconds, kLongestStepS));
    window.follow(game.settings());
    screen.surface = window.surface();
    screen.is_seen = !window.is_minimised();
    play_frame(game, director, interface, seconds, screen);
    if (std::optional<Photo>& photo = game.viewpoint().photo();
        photo && std::exchange(photo->is_wanted, false)) {
      take_screenshot(screen.surface, game, true);
    }
    if (!screen.is_seen) {
      SDL_Delay(kMinimisedRestMs);
      game.meter().restart();
    }
  }
  return true;
}

/// For a game that ended with no word from the player, or in spite of a warning.
void save_on_quitting(Playthrough& playthrough) {
  if (const std::optional<std::string> failure = playthrough.save_to_quit()) {
    fmt::print(stderr, "{}\n", *failure);
  }
  for (const Tiding& tiding : playthrough.take_tidings()) {
    if (tiding.kind == Tiding::Kind::kTrouble) {
      fmt::print(stderr, "{}\n", tiding.words);
    }
  }
}

/// Until it is quit, or left for another place.
bool play_at_one_place(Venue& venue, Game& game, Director& director, bool is_guided) {
  game.hear_through(Speakers::of_this_computer());
  game.autosave_every(static_cast<float>(game.settings().autosave_seconds));
  const Host host{.begin =
                      [&](Interface& interface) {
                        if (is_guided) {
                          interface.begin_guide();
                        }
                      },
                  .goes_on = [&] { return !game.journey(); }};
  return play_until_done(venue.window, game, director, venue.options.frames, host);
}

/// One game is loaded at a time, and the home world stands still meanwhile. Returns the game that
/// goes on at home, which has been told to quit if the player did so while away.
std::unique_ptr<Game> pay_a_visit(Venue& venue, std::unique_ptr<Game> game, Playthrough& home,
                                  SettlementId place) {
  Settings settings = game->settings();
  const Orbit orbit = game->orbit();
  const Pace pace = game->pace();
  game.reset();
  const Stay stay = stay_at(home.world(), place);
  // The appearances that the player gave are kept under the town's identity, and go with migrants.
  const SaveHeader header{{home.town().identity, stay.place}};
  std::unique_ptr<Playthrough> away;
  std::string trouble;
  try {
    load_behind_a_screen(venue.window, LoadStage::kValley,
                         [&](LoadProgress& progress, const Surface& unseen) {
                           away = std::make_unique<Playthrough>(
                               found_neighbour(home.world(), place), header, Conduct{}, Keeping{});
                           game = ready_game(venue, *away, settings, progress, unseen);
                         });
  } catch (const InputError& error) {
    trouble = say("There is no visiting that place. {}", error.what());
  }
  bool quits = false;
  bool to_the_title = false;
  if (game) {
    Director nobody;
    game->be_a_guest(stay);
    game->pace().paused = false;
    play_at_one_place(venue, *game, nobody, false);
    quits = !game->journey();
    to_the_title = game->goes_to_the_title();
    settings = game->settings();
    game.reset();
  }
  load_behind_a_screen(venue.window, LoadStage::kScenery,
                       [&](LoadProgress& progress, const Surface& unseen) {
                         game = ready_game(venue, home, settings, progress, unseen);
                       });
  game->jump_to(orbit);
  game->pace() = pace;
  if (!trouble.empty()) {
    game->notify(trouble, kNoteShownS);
  }
  if (quits) {
    to_the_title ? game->quit_to_title() : game->quit();
  }
  return game;
}

}  // namespace

std::unique_ptr<Game> ready_game(Venue& venue, Playthrough& playthrough, const Settings& settings,
                                 LoadProgress& progress, const Surface& unseen) {
  const Options& options = venue.options;
  const std::vector<ModelFile> files = model_files_of(*playthrough.world().content);
  const auto is_new = [&](const ModelFile& file) {
    return venue.models->find(file.name) == nullptr;
  };
  if (!venue.models || std::ranges::any_of(files, is_new)) {
    progress.enter(LoadStage::kModels);
    venue.models = std::make_shared<const ModelLibrary>(files);
  }
  progress.enter(LoadStage::kScenery);
  auto game =
      std::make_unique<Game>(playthrough, chosen_look(options.view, settings),
                             chosen_quality(options.view, settings), settings, venue.models);
  // The command line's camera is for the game that the command line began.
  const bool is_first = !std::exchange(venue.has_had_a_game, true);
  start_at_camera(*game, is_first ? options.view.camera : "camp", is_first && options.on_foot);
  if (is_first && options.view.menu) {
    game->open_menu_at(*options.view.menu);
  }
  game->prepare_for_frames();
  progress.enter(LoadStage::kFirstPicture);
  const bool was_paused = std::exchange(game->pace().paused, true);
  game->update(0, unseen.size);
  game->draw(unseen);
  game->pace().paused = was_paused;
  return game;
}

void show_backdrop(Venue& venue, Game& game, const Host& host) {
  Director director;
  game.hear_through(Speakers::of_this_computer());
  game.pace().paused = false;
  play_until_done(venue.window, game, director, venue.options.frames, host);
}

Exit play_in_a_window(Venue& venue, std::unique_ptr<Game> game, const Sitting& sitting) {
  log_town(game->town());
  for (const std::string& note : sitting.notes) {
    game->notify(note, kNoteShownS);
  }
  game->pace().paused = false;
  arm_if_asked(*game, venue.window.surface().size);
  if (play_at_one_place(venue, *game, sitting.director, sitting.is_guided)) {
    finish_benchmark(*game);
  }
  while (const std::optional<SettlementId> place = game->journey()) {
    game = pay_a_visit(venue, std::move(game), sitting.playthrough, *place);
    play_at_one_place(venue, *game, sitting.director, false);
  }
  const bool goes_to_the_title = game->wants_to_quit() && game->goes_to_the_title();
  Window::capture_pointer(false);
  game.reset();
  save_on_quitting(sitting.playthrough);
  return goes_to_the_title ? Exit::kToTheTitle : Exit::kQuit;
}

}  // namespace inglewold
