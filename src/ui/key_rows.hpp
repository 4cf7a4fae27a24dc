#pragma once

#include <SDL_events.h>

#include "game/game.hpp"
#include "game/option.hpp"

namespace inglewold {

/// The menu's rows of keys and buttons, and the wait for a new one.
class KeyRows {
 public:
  static void show_column_heads();
  void show(Game& game, const Option& option);
  /// One line under the page: what to press, or what else a change has changed.
  void show_prompt(Game& game, float seconds);
  /// Returns whether the event was the answer to a wait.
  bool handle(Game& game, const SDL_Event& event);
  void stop() {
    waiting_ = nullptr;
    news_.clear();
  }

 private:
  void bind(Game& game, const Chord& chord);
  void take_key(Game& game, const SDL_KeyboardEvent& key);

  const Option* waiting_ = nullptr;
  std::size_t slot_ = 0;
  float seconds_left_ = 0;  ///< A gamepad has no button to spare for calling it off.
  std::string news_;
};

}  // namespace inglewold
