#pragma once

#include <SDL_events.h>

#include <bitset>
#include <functional>

#include "game/game.hpp"

namespace inglewold {

/// What a key is marked with in the player's layout, given its place on the keyboard.
std::string key_label(SDL_Scancode place,
                      SDL_Keycode (*layout)(SDL_Scancode) = SDL_GetKeyFromScancode);

/// The keys, the pointer and the gamepad of the walker and the cameras, and those that choose them.
class RoamingControls {
 public:
  /// Asks for the pointer to be captured or let go, and says whether that was done.
  using Capture = std::function<bool(bool)>;

  explicit RoamingControls(Game& game) : game_(game), viewpoint_(game.viewpoint()) {}

  /// True if the event is not for the planning view. `pointer` is where that last had it.
  bool handle(const SDL_Event& event, bool over_interface, glm::vec2 pointer);
  /// Once a frame, after its events.
  void update(float seconds);
  /// Until this is given, and wherever capture is refused, the view is dragged round instead.
  void capture_by(Capture capture) { capture_ = std::move(capture); }

 private:
  [[nodiscard]] bool is_live() const { return viewpoint_.is_roaming() && !game_.menu_is_open(); }
  bool choose_by_key(const SDL_Keysym& key, glm::vec2 pointer);
  bool press_key(SDL_Scancode key);
  bool press_walking_key(SDL_Scancode key);
  bool press_photo_key(SDL_Scancode key, Photo& photo);
  void press_pad_button(std::uint8_t button);
  void handle_pad(const SDL_Event& event);
  void handle_mouse(const SDL_Event& event, bool over_interface);
  void toggle_walking(glm::vec2 pointer);
  void let_go();
  void tend_capture();

  Game& game_;
  Viewpoint& viewpoint_;
  std::bitset<SDL_NUM_SCANCODES> keys_;
  std::bitset<SDL_CONTROLLER_BUTTON_MAX> buttons_;
  std::array<float, SDL_CONTROLLER_AXIS_MAX> axes_{};
  bool sprint_is_on_ = false;  ///< These two are for whoever has set them to toggle.
  bool crouch_is_on_ = false;

  Capture capture_;
  bool has_focus_ = true;
  bool wanted_capture_ = false;
  bool is_captured_ = false;
  int settling_frames_ = 0;  ///< Capturing moves the pointer, which must not turn the view.
  std::optional<glm::vec2> dragged_from_;
};

}  // namespace inglewold
