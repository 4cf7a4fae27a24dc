#pragma once

#include "art/image.hpp"
#include "render/gl_objects.hpp"

struct ImVec2;  // Other layers include this, and cannot see Dear ImGui.

namespace inglewold {

// Pictures that the interface can draw. They need an OpenGL context.

/// With mipmaps, so that it can be drawn at any size.
Texture texture_of_image(const Image& image);
/// As Dear ImGui takes it.
void* id_of_texture(const Texture& texture);

/// In a frame of wood.
void draw_framed_picture(const Texture& texture, ImVec2 low, ImVec2 high);

/// An image that changes.
class PanelTexture {
 public:
  /// Takes some rows of an image, or all if its size is new.
  void upload(const Image& image, int first_row, int rows);
  [[nodiscard]] void* id() const { return id_of_texture(texture_); }

 private:
  Texture texture_;
  Tile size_;
};

}  // namespace inglewold
