#include "app/window_loop.hpp"

#include <SDL.h>

#include "app/frame_step.hpp"
#include "app/provenance.hpp"
#include "core/input_error.hpp"
#include "core/text.hpp"
#include "game/controls.hpp"
#include "game/screenshots.hpp"
#include "game/viewpoint_choice.hpp"
#include "perf/benchmark_folder.hpp"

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
bool play_until_done(Window& window, Game& game, Director& director, std::optional<int> frames) {
  Controls controls(game);
  controls.roaming().capture_by(Window::capture_pointer);
  Interface interface(game);
  Screen screen{.present = [&] {
    if (controls.take_screenshot_request()) {
      take_screenshot(window.surface(), game, false);
    }
    window.show_frame();
  }};
  Stopwatch frame_time;
  game.meter().restart();
  for (std::int64_t played = 0; played != frames; ++played) {
    if (game.wants_to_quit()) {
      return !frames;
    }
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
      controls.handle(event, window.size(), interface.handle(event, window.size()));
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

}  // namespace

void play_in_a_window(Window& window, Playthrough& playthrough, Director& director,
                      const Look& look, const Options& options, const Settings& settings,
                      const std::vector<std::string>& notes) {
  {
    Game game(playthrough, look, chosen_quality(options.view, settings), settings);
    start_at_camera(game, options.view.camera, options.on_foot);
    if (options.view.menu) {
      game.open_menu_at(*options.view.menu);
    }
    for (const std::string& note : notes) {
      game.notify(note, kNoteShownS);
    }
    game.hear_through(Speakers::of_this_computer());
    game.prepare_for_frames();
    game.autosave_every(static_cast<float>(settings.autosave_seconds));
    game.pace().paused = false;
    arm_if_asked(game, window.surface().size);
    if (play_until_done(window, game, director, options.frames)) {
      finish_benchmark(game);
    }
  }
  save_on_quitting(playthrough);
}

}  // namespace inglewold
