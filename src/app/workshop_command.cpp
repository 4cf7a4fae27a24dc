#include <SDL.h>

#include "app/frame_step.hpp"
#include "app/set_up.hpp"
#include "app/subcommands.hpp"
#include "art/appearance_file.hpp"
#include "core/input_error.hpp"
#include "core/text.hpp"
#include "game/screenshots.hpp"
#include "game/window.hpp"
#include "ui/workshop_panels.hpp"

namespace inglewold {

ExitCode run_workshop(const Options& options) {
  const Look look = chosen_look(options.view);
  if (!options.files[0].empty()) {
    read_appearance(options.files[0]);  // A mistake is told before a window opens.
  }
  Window window(options.view.size);
  Workshop workshop(load_game_content(), look, chosen_quality(options.view));
  if (!options.files[0].empty()) {
    workshop.load(options.files[0]);
  }
  WorkshopPanels panels(workshop);
  Stopwatch frame_time;
  bool is_done = false;
  for (std::int64_t played = 0; played != options.frames && !is_done; ++played) {
    bool wants_a_picture = false;
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
      is_done = is_done || event.type == SDL_QUIT;
      wants_a_picture =
          wants_a_picture || (event.type == SDL_KEYDOWN && event.key.keysym.sym == SDLK_F12);
      panels.handle(event, window.size());
    }
    const float seconds = std::min(static_cast<float>(frame_time.lap_ms() / 1000), kLongestStepS);
    workshop.draw(seconds, window.surface());
    panels.draw(seconds, window.surface().size);
    if (wants_a_picture) {
      try {
        save_screenshot(window.surface().read());
      } catch (const InputError& error) {
        fmt::print(stderr, "{}\n", error.what());
      }
    }
    window.show_frame();
  }
  if (options.json) {
    fmt::print("{{}}\n");
  }
  return ExitCode::kDone;
}

}  // namespace inglewold
