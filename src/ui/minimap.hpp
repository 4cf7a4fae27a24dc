#pragma once

#include "ui/desk.hpp"
#include "ui/ground_overlay.hpp"
#include "ui/map_picture.hpp"

namespace inglewold {

/// The map in the corner, with the overlays that its buttons choose.
class Minimap {
 public:
  /// Before whatever else is drawn over the ground.
  void show_overlay(Game& game, BookDesk& book);
  /// After the panels that it keeps clear of.
  void show(Game& game, BookDesk& book);

 private:
  void frame_the_camera(const Game& game);
  void show_map(Game& game);
  void show_buttons(const Game& game, BookDesk& book);

  static constexpr int kUsualSpanTiles = 128;

  int span_tiles_ = kUsualSpanTiles;
  TileRect square_;
  bool stands_aside_ = false;
  bool is_held_ = false;
  MapPicture picture_;
  GroundOverlay overlay_;
};

}  // namespace inglewold
