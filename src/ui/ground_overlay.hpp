#pragma once

#include "game/game.hpp"
#include "ui/panel_texture.hpp"

namespace inglewold {

/// Traffic, travel time or warmth, painted over the ground.
class GroundOverlay {
 public:
  /// Under all the panels. It shows nothing until a snapshot has a field of that kind.
  void show(Game& game, OverlayKind kind);

  /// Null unless it was shown in this frame.
  [[nodiscard]] const OverlayField* field() const { return field_; }
  [[nodiscard]] const PanelTexture& texture() const { return texture_; }

 private:
  void paint(const OverlayField& field);
  void drape(const Game& game, const OverlayField& field);

  const OverlayField* field_ = nullptr;
  int painted_revision_ = 0;
  Image image_;
  PanelTexture texture_;
  std::vector<std::optional<glm::vec2>> corners_;  ///< Kept for its memory.
};

}  // namespace inglewold
