#pragma once

#include <SDL_events.h>

#include <bitset>

#include "game/game.hpp"

namespace inglewold {

/// The `which` of mouse events that a gamepad's pointer makes.
inline constexpr std::uint32_t kGamepadsMouse = 0x50ad;

/// A key or a button that has just gone down.
class Press {
 public:
  Press(const Bindings& bindings, Chord chord, unsigned doing)
      : bindings_(bindings), chord_(chord), doing_(doing) {}

  /// Whether it is bound to an action, and that applies to what the player was doing.
  [[nodiscard]] bool is(KeyAction action) const;
  [[nodiscard]] bool is_a_button() const { return chord_.is_a_button(); }

 private:
  const Bindings& bindings_;
  Chord chord_;
  unsigned doing_;
};

/// The gamepad's button that an event is about, with the triggers as two more, and whether it is
/// down.
std::optional<std::pair<Chord, bool>> button_of(const SDL_Event& event);

/// Turns the keyboard and the gamepad into actions.
class Inputs {
 public:
  explicit Inputs(Game& game) : game_(game) {}

  /// If the interface has taken the event, it can let go of something but not press it.
  std::optional<Press> follow(const SDL_Event& event, bool is_taken);
  void let_go();

  [[nodiscard]] bool holds(KeyAction action) const;
  /// -1, 0 or 1.
  [[nodiscard]] float between(KeyAction less, KeyAction more) const;
  /// To the right and downwards, past the dead zone.
  [[nodiscard]] glm::vec2 left_stick() const;
  [[nodiscard]] glm::vec2 right_stick() const;
  [[nodiscard]] bool is_idle() const {
    return held_.none() && shortcut_.code == 0 && right_stick() == glm::vec2(0);
  }

 private:
  [[nodiscard]] unsigned doing() const;
  std::optional<Press> follow_key(const SDL_KeyboardEvent& key, bool is_taken);

  Game& game_;
  std::bitset<Chord::kCodes> held_;
  Chord shortcut_;  ///< One with Ctrl that is held.
  std::array<float, SDL_CONTROLLER_AXIS_MAX> axes_{};
};

}  // namespace inglewold
