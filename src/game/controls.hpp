#pragma once

#include <SDL_events.h>

#include "game/viewpoint_controls.hpp"

namespace inglewold {

/// The mouse, the keys and the gamepad, as the player has bound them.
class Controls {
 public:
  explicit Controls(Game& game) : game_(game), inputs_(game), roaming_(game, inputs_) {}

  /// `over_interface` says whether a mouse event's place is covered by a panel, or whether the
  /// interface has taken any other event.
  void handle(const SDL_Event& event, Tile window_size, bool over_interface);

  /// Moves the camera by the keys that are held.
  void update(float seconds);

  RoamingControls& roaming() { return roaming_; }

  /// Whether one was asked for since the last call.
  bool take_screenshot_request() { return std::exchange(wants_screenshot_, false); }

 private:
  void press_key(const Press& press);
  void set_pace(const Press& press);
  bool step_back();
  void move_pointer(glm::vec2 to, bool over_interface);
  void press_button(std::uint8_t button);
  void release_button(std::uint8_t button);
  void drag_ground(glm::vec2 from, glm::vec2 to);
  void zoom(float notches);
  void call_off_the_drag();

  Game& game_;
  Inputs inputs_;
  RoamingControls roaming_;
  std::uint8_t held_button_ = 0;  ///< The one that began the present drag.
  glm::vec2 pointer_{0.5F};       ///< On the picture.
  glm::vec2 pressed_at_{0};
  bool dragging_ = false;
  bool wants_screenshot_ = false;
};

}  // namespace inglewold
