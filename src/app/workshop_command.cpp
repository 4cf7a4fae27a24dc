#include <SDL.h>

#include "app/frame_step.hpp"
#include "app/loading.hpp"
#include "app/set_up.hpp"
#include "app/subcommands.hpp"
#include "app/title_loop.hpp"
#include "app/view_choice.hpp"
#include "art/appearance_file.hpp"
#include "core/data_folders.hpp"
#include "core/input_error.hpp"
#include "core/text.hpp"
#include "game/screenshots.hpp"
#include "game/window.hpp"
#include "ui/workshop_panels.hpp"

namespace inglewold {

Exit visit_the_workshop(Window& window, const Options& options) {
  std::unique_ptr<Workshop> loaded;
  load_behind_a_screen(
      window, LoadStage::kModels, [&](LoadProgress& progress, const Surface& unseen) {
        loaded =
            std::make_unique<Workshop>(load_game_content(folders_in_use().mods),
                                       chosen_look(options.view), chosen_quality(options.view));
        progress.enter(LoadStage::kFirstPicture);
        loaded->draw(0, unseen);
      });
  Workshop& workshop = *loaded;
  if (!options.files[0].empty()) {
    workshop.load(options.files[0]);
  }
  WorkshopPanels panels(workshop);
  if (options.subcommand != Subcommand::kWorkshop) {
    panels.offer_the_title();
  }
  Stopwatch frame_time;
  bool is_done = false;
  for (std::int64_t played = 0; played != options.frames && !is_done; ++played) {
    bool wants_a_picture = false;
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
      is_done = is_done || event.type == SDL_QUIT;
      wants_a_picture =
          wants_a_picture || (event.type == SDL_KEYDOWN && event.key.keysym.sym == SDLK_F12);
      panels.handle(event, window.size());
      release_event(event);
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
    if (panels.goes_to_the_title() && !is_done) {
      return Exit::kToTheTitle;
    }
  }
  return Exit::kQuit;
}

ExitCode run_workshop(const Options& options) {
  // A mistake is told before a window opens.
  use_mods(mods_for_a_new_game(options.world.mods, true));
  chosen_look(options.view);
  if (!options.files[0].empty()) {
    read_appearance(options.files[0]);
  }
  Window window(options.view.size);
  visit_the_workshop(window, options);
  if (options.json) {
    fmt::print("{{}}\n");
  }
  return ExitCode::kDone;
}

}  // namespace inglewold
