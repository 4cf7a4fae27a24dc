#pragma once

#include <SDL_events.h>

#include <functional>

#include "app/set_up.hpp"
#include "game/load_progress.hpp"
#include "game/window.hpp"
#include "script/director.hpp"

namespace inglewold {

class Interface;

/// The window, and what the games that follow one another in it share.
struct Venue {
  const Options& options;
  Window window{options.view.size};
  std::shared_ptr<const ModelLibrary> models;
  bool has_had_a_game = false;
};

enum class Exit : std::uint8_t { kQuit, kToTheTitle };

/// The last stages of a load: a game that is paused, and has drawn its first picture unseen.
std::unique_ptr<Game> ready_game(Venue& venue, Playthrough& playthrough, const Settings& settings,
                                 LoadProgress& progress, const Surface& unseen);

struct Sitting {
  Playthrough& playthrough;
  Director& director;
  std::vector<std::string> notes;  ///< They are shown at first.
  bool is_guided = false;
};

/// Until the player leaves. The game is saved at last.
Exit play_in_a_window(Venue& venue, std::unique_ptr<Game> game, const Sitting& sitting);

/// Plays and records the benchmark tour with the player's settings, and then shows its results.
Exit tour_in_a_window(Venue& venue);

/// The say that a caller has in the window's frames.
struct Host {
  std::function<void(Interface&)> begin;
  /// Whether an event is kept from the game's controls.
  std::function<bool(const SDL_Event&, bool is_the_interfaces)> takes =
      [](const SDL_Event& /*event*/, bool /*is_the_interfaces*/) { return false; };
  /// Before each frame.
  std::function<bool()> goes_on = [] { return true; };
};

/// Runs a game that is never saved or measured, until it is quit or its host has had enough.
void show_backdrop(Venue& venue, Game& game, const Host& host);

}  // namespace inglewold
