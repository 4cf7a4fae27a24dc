#pragma once

#include <SDL_events.h>
#include <glm/vec2.hpp>

#include <deque>

#include "core/tile.hpp"
#include "ui/pad_pointer.hpp"
#include "ui/transcript.hpp"
#include "ui/typing.hpp"

namespace inglewold {

/// Dear ImGui in the game's theme, with its pointer, keyboard and gamepad. It needs an OpenGL
/// context, and no window.
class Canvas {
 public:
  Canvas();
  Canvas(const Canvas&) = delete;
  Canvas& operator=(const Canvas&) = delete;
  ~Canvas();

  /// Returns whether the pointer is over a panel, as it is everywhere if one `covers_all`. For
  /// a key or a gamepad, it is whether the interface has taken it.
  bool handle(const SDL_Event& event, Tile window_size, bool covers_all);

  void begin_frame(float seconds, Tile surface_size);
  /// Draws on the surface that is bound.
  static void end_frame();

  void transcribe_to(Transcript* transcript) { transcript_ = transcript; }
  /// Of the size that suits the picture. It never grows beyond what the layout has room for.
  void set_size(float factor) { size_ = factor; }
  PadPointer& pad() { return pad_; }

 private:
  struct Pointer {
    glm::vec2 on_picture{-1};
    bool down = false;
  };

  static bool covers(glm::vec2 on_picture);
  void fit_to(Tile surface_size);
  void feed_pointer();

  float size_ = 1;
  float scale_ = 0;
  Pointer pointer_;
  /// Dear ImGui's own SDL back end looks at the mouse once a frame. At the frame rates of a
  /// software renderer that loses clicks, so presses and releases wait here and get a frame each.
  std::deque<Pointer> clicks_;
  float wheel_ = 0;
  Typing typing_;
  PadPointer pad_;
  Transcript* transcript_ = nullptr;
  Transcript pads_transcript_;  ///< For when nobody else keeps one.
};

}  // namespace inglewold
