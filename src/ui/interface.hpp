#pragma once

#include <functional>

#include "game/guide.hpp"
#include "ui/canvas.hpp"
#include "ui/desk.hpp"
#include "ui/frame_rate.hpp"
#include "ui/menu.hpp"
#include "ui/minimap.hpp"
#include "ui/panel_cache.hpp"
#include "ui/walking_panels.hpp"

namespace inglewold {

/// All that is drawn over the picture of a game. It needs the game's OpenGL context, and no window.
class Interface {
 public:
  explicit Interface(Game& game) : game_(game) {}

  /// Returns whether the pointer is over a panel or a key is for a text field, so that the event is
  /// not for the world.
  bool handle(const SDL_Event& event, Tile window_size);

  /// Acts on clicks, and draws on the surface that is bound.
  void draw(float seconds, Tile surface_size);

  /// For the title screen, whose pages take the place of every panel but the menu.
  void show_instead(std::function<void()> pages) { pages_ = std::move(pages); }
  /// For the benchmark tour, which also opens the panels itself.
  void show_over(std::function<void()> curtain) { curtain_ = std::move(curtain); }
  Desk& desk() { return desk_; }
  void begin_guide() { guide_.emplace(game_); }

  /// Has each frame's words written to a transcript, by which a control can be found by its name.
  void transcribe_to(Transcript* transcript) { canvas_.transcribe_to(transcript); }

 private:
  void follow_the_settings();
  void show_planning();
  void show_panels(float seconds);
  void follow_the_guide(float seconds);

  Game& game_;
  std::function<void()> pages_;
  std::function<void()> curtain_;
  std::optional<Guide> guide_;
  Canvas canvas_;
  PanelCache panel_cache_;
  Desk desk_;
  Minimap minimap_;
  Menu menu_;
  RoamingPanels roaming_;
  FrameRateOverlay frame_rate_;
};

}  // namespace inglewold
