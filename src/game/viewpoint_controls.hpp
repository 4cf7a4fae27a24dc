#pragma once

#include <SDL_events.h>

#include <functional>

#include "game/inputs.hpp"

namespace inglewold {

/// The keys, the pointer and the gamepad of the walker and the cameras, and those that choose them.
class RoamingControls {
 public:
  /// Asks for the pointer to be captured or let go, and says whether that was done.
  using Capture = std::function<bool(bool)>;

  RoamingControls(Game& game, Inputs& inputs)
      : game_(game), viewpoint_(game.viewpoint()), inputs_(inputs) {}

  /// True if the event is not for the planning view.
  bool handle(const SDL_Event& event, bool over_interface);
  /// The same for a key or a button. `pointer` is where the planning view last had it.
  bool press(const Press& press, glm::vec2 pointer);
  /// Once a frame, after its events.
  void update(float seconds);
  /// Until this is given, and wherever capture is refused, the view is dragged round instead.
  void capture_by(Capture capture) { capture_ = std::move(capture); }

 private:
  [[nodiscard]] bool is_live() const { return viewpoint_.is_roaming() && !game_.menu_is_open(); }
  bool choose_by_key(const Press& press, glm::vec2 pointer);
  bool press_key(const Press& press);
  bool press_walking_key(const Press& press);
  bool press_photo_key(const Press& press, Photo& photo);
  void handle_mouse(const SDL_Event& event, bool over_interface);
  void toggle_walking(glm::vec2 pointer);
  void tend_capture();

  Game& game_;
  Viewpoint& viewpoint_;
  Inputs& inputs_;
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
