#pragma once

#include <SDL_events.h>

#include <deque>

#include "ui/frame_rate.hpp"
#include "ui/menu.hpp"
#include "ui/overlays.hpp"
#include "ui/transcript.hpp"

namespace inglewold {

/// All that is drawn over the picture of a game. It needs the game's OpenGL context, and no window.
class Interface {
 public:
  explicit Interface(Game& game);
  Interface(const Interface&) = delete;
  Interface& operator=(const Interface&) = delete;
  ~Interface();

  /// Returns whether the pointer is over a panel, so that the event is not for the world.
  bool handle(const SDL_Event& event, Tile window_size);

  /// Acts on clicks, and draws on the surface that is bound.
  void draw(float seconds, Tile surface_size);

  /// Has each frame's words written to a transcript, by which a control can be found by its name.
  void transcribe_to(Transcript* transcript) { transcript_ = transcript; }

 private:
  struct Pointer {
    glm::vec2 on_picture{-1};
    bool down = false;
  };

  [[nodiscard]] bool covers(glm::vec2 on_picture) const;
  void fit_to(Tile surface_size);
  void feed_pointer();
  void show_panels();

  Game& game_;
  float scale_ = 0;
  Pointer pointer_;
  /// Dear ImGui's own SDL back end looks at the mouse once a frame. At the frame rates of a
  /// software renderer that loses clicks, so presses and releases wait here and get a frame each.
  std::deque<Pointer> clicks_;
  float wheel_ = 0;
  Desk desk_;
  Menu menu_;
  Transcript* transcript_ = nullptr;
  FrameRateOverlay frame_rate_;
};

}  // namespace inglewold
