#pragma once

#include <cstdint>

#include "core/tile.hpp"

namespace inglewold {

/// Types with a gamepad, by adding a keyboard's events to SDL's queue. It is not made of buttons,
/// since a click on one would end the typing.
class ScreenKeyboard {
 public:
  /// Before each frame. It opens with a text field, and closes when the field does.
  void follow(bool has_a_gamepad);
  void open() { is_open_ = true; }
  [[nodiscard]] bool is_open() const { return is_open_; }

  void step(Tile way);
  void press(std::uint8_t button);
  void draw() const;

 private:
  bool is_open_ = false;
  bool had_a_field_ = false;
  bool in_capitals_ = true;
  Tile chosen_{0, 1};
};

}  // namespace inglewold
