#include <SDL.h>

#include "app/loading.hpp"
#include "app/tour.hpp"
#include "app/view_choice.hpp"
#include "app/window_loop.hpp"
#include "render/driver.hpp"

namespace inglewold {
namespace {

/// What the player has asked for.
struct TourWishes {
  void take_events() {
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
      const bool is_a_key = event.type == SDL_KEYDOWN;
      const bool is_a_button = event.type == SDL_CONTROLLERBUTTONDOWN;
      quits = quits || event.type == SDL_QUIT;
      const bool is_a_press = is_a_key || is_a_button || event.type == SDL_MOUSEBUTTONDOWN;
      const bool steps_back = (is_a_key && event.key.keysym.scancode == SDL_SCANCODE_ESCAPE) ||
                              (is_a_button && event.cbutton.button == SDL_CONTROLLER_BUTTON_B);
      stops = stops || quits || steps_back || (any_press_stops && is_a_press);
      release_event(event);
    }
  }

  bool quits = false;
  bool stops = false;
  bool any_press_stops = false;
};

}  // namespace

Exit tour_in_a_window(Venue& venue) {
  Window& window = venue.window;
  std::vector<std::string> notes;
  Settings settings = chosen_settings(venue.options.view, notes);
  // Either would be measured in place of the computer.
  settings.vsync = false;
  settings.frame_cap = 0;
  Tour tour({}, venue.options.view, settings, venue.models);
  load_behind_a_screen(
      window, LoadStage::kValley,
      [&](LoadProgress& /*progress*/, const Surface& /*unseen*/) { tour.load_the_first_world(); });
  window.follow(settings);
  Screen screen{.surface = window.surface(), .present = [&] {
                  finish_drawing();
                  window.show_frame();
                }};
  TourWishes wishes;
  TourHost host{.screen = screen, .is_watched = true};
  host.watcher = [&](double /*share*/) {
    wishes.take_events();
    screen.surface = window.surface();
    return !wishes.stops;
  };
  if (tour.play(host)) {
    wishes.any_press_stops = true;
    tour.linger(host);
  }
  return wishes.quits ? Exit::kQuit : Exit::kToTheTitle;
}

}  // namespace inglewold
