#pragma once

#include <array>

#include "art/image.hpp"
#include "render/gl_objects.hpp"
#include "sim/view.hpp"

namespace inglewold {

/// An image that the interface can draw. It needs an OpenGL context.
class PanelTexture {
 public:
  /// Takes some rows of an image, or all if its size is new.
  void upload(const Image& image, int first_row, int rows);
  /// As Dear ImGui takes it.
  [[nodiscard]] void* id() const { return id_of(texture_); }
  static void* id_of(const Texture& texture);

 private:
  Texture texture_;
  Tile size_;
};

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
