#pragma once

#include <array>

#include "art/image.hpp"
#include "sim/view.hpp"
#include "ui/panel_texture.hpp"

namespace inglewold {

/// A square of the land from above, in relief, with its woods, roads and buildings.
class MapPicture {
 public:
  /// Paints all of a square that is new. Otherwise it looks at one strip, and paints that if its
  /// ground has changed.
  void follow(const WorldView& view, const TileRect& square);
  [[nodiscard]] const PanelTexture& texture() const { return texture_; }

 private:
  static constexpr int kStrips = 32;

  [[nodiscard]] TileRect tiles_of(int strip) const;
  void paint(const WorldView& view, int strip);

  TileRect square_;
  int stride_ = 1;  ///< Tiles to a pixel.
  Image image_;
  PanelTexture texture_;
  std::array<std::uint32_t, kStrips> changes_{};
  int next_strip_ = 0;
};

}  // namespace inglewold
