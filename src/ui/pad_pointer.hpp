#pragma once

#include <SDL_events.h>

#include <deque>

#include "core/tile.hpp"
#include "ui/screen_keyboard.hpp"
#include "ui/transcript.hpp"

namespace inglewold {

/// What of a gamepad is the pointer's.
enum class PadShare : std::uint8_t {
  kNothing,
  kButtons,  ///< The D-pad and A.
  kAll,      ///< And the left stick, and the right one over a list that scrolls.
};

/// Lets a gamepad stand in for the mouse, by adding a mouse's events to SDL's queue. So it reaches
/// every panel, and the world, without their knowing of it.
class PadPointer {
 public:
  PadPointer();
  PadPointer(const PadPointer&) = delete;
  PadPointer& operator=(const PadPointer&) = delete;
  ~PadPointer();

  void set_share(PadShare share) { share_ = share; }
  void set_speed(float factor) { speed_ = factor; }

  /// Returns whether it has taken the event.
  bool handle(const SDL_Event& event, Tile window_size);
  /// Before a frame, with the transcript of the last if it wanted one.
  void move(float seconds, const Transcript& transcript);
  /// A step of the D-pad needs to know where the controls are.
  [[nodiscard]] bool wants_a_transcript() const { return is_listening_; }
  /// Within a frame.
  void draw() const;
  /// For a panel that takes typing without a text field.
  void open_keyboard() { keyboard_.open(); }

 private:
  bool handle_button(std::uint8_t button, bool is_down);
  bool handle_axis(std::uint8_t axis, float tilt);
  void set_in_use(bool is);
  void glide(float seconds);
  void scroll(float seconds);
  void repeat_step(float seconds);
  /// False if it has had to scroll first.
  bool step(Tile way, const Transcript& transcript);
  void go_to(glm::vec2 to);
  void send_button(bool is_down);
  [[nodiscard]] glm::vec2 pixel() const;

  PadShare share_ = PadShare::kAll;
  float speed_ = 1;
  Tile window_size_{1, 1};
  glm::vec2 on_picture_{0.5F};
  bool is_in_use_ = false;
  bool is_pressed_ = false;
  glm::vec2 tilt_{0};
  float scroll_tilt_ = 0;
  float notches_ = 0;

  std::deque<Tile> steps_;
  std::optional<Tile> held_step_;
  float until_repeat_s_ = 0;
  bool is_listening_ = false;
  ScreenKeyboard keyboard_;
};

}  // namespace inglewold
