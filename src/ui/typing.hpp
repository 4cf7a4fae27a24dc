#pragma once

#include <SDL_events.h>

#include <deque>

namespace inglewold {

/// Passes the keyboard on to a text field. Keys wait here and get a frame each, or quick typing on
/// a slow computer would be lost or reordered.
class Typing {
 public:
  /// Needs Dear ImGui's context.
  static void set_up();

  /// Returns whether a text field has taken the event.
  bool handle(const SDL_Event& event);
  /// Before each frame.
  void feed();

 private:
  std::deque<SDL_Event> waiting_;
  bool has_pressed_ = false;
};

}  // namespace inglewold
