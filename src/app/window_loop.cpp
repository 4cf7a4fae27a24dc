#include "app/window_loop.hpp"

#include <SDL.h>

#include "core/input_error.hpp"
#include "core/text.hpp"
#include "game/controls.hpp"
#include "game/screenshots.hpp"
#include "scene/named_views.hpp"
#include "ui/interface.hpp"

namespace inglewold {
namespace {

constexpr float kNoteShownS = 14;
constexpr float kSavedShownS = 4;
/// After a stall, held keys must not fling the camera.
constexpr float kLongestStepS = 0.25F;
constexpr int kMinimisedRestMs = 50;

void take_screenshot(const Surface& surface, Game& game) {
  try {
    game.notify(say("Saved {}", save_screenshot(surface.read()).string()), kSavedShownS);
  } catch (const InputError& error) {
    game.notify(error.what(), kNoteShownS);
  }
}

void play_until_done(Window& window, Game& game, std::optional<int> frames_left) {
  Controls controls(game);
  Interface interface(game);
  Stopwatch frame_time;
  while (!game.wants_to_quit() && (!frames_left || (*frames_left)-- > 0)) {
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
      controls.handle(event, window.size(), interface.handle(event, window.size()));
    }
    const auto seconds = static_cast<float>(frame_time.lap_ms() / 1000);
    const Surface surface = window.surface();
    controls.update(std::min(seconds, kLongestStepS));
    game.update(std::min(seconds, kLongestStepS), surface.size);
    if (window.is_minimised()) {
      SDL_Delay(kMinimisedRestMs);
      continue;
    }
    interface.draw(seconds, surface.size, game.draw(surface));
    if (controls.take_screenshot_request()) {
      take_screenshot(surface, game);
    }
    window.show_frame();
  }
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

void play_in_a_window(Window& window, Playthrough& playthrough, const Look& look,
                      const Options& options, const Settings& settings,
                      const std::vector<std::string>& notes) {
  {
    Game game(playthrough, look, chosen_quality(options.view));
    game.jump_to(named_view("--camera", options.view.camera, game.view().land, game.landscape()));
    for (const std::string& note : notes) {
      game.notify(note, kNoteShownS);
    }
    game.autosave_every(static_cast<float>(settings.autosave_seconds));
    game.pace().paused = false;
    play_until_done(window, game, options.frames);
  }
  save_on_quitting(playthrough);
}

}  // namespace inglewold
