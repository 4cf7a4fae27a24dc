#pragma once

#include "art/image.hpp"
#include "render/gl_objects.hpp"

namespace inglewold {

/// For the interface to draw, at any size.
Texture texture_of_image(const Image& image);
/// As Dear ImGui takes it.
void* id_of_texture(const Texture& texture);

/// The game's emblem over its name.
class Masthead {
 public:
  Masthead();

  /// As items of the open panel, in the middle of a width in ems.
  void show(float width, float emblem_ems) const;

 private:
  Texture emblem_;
};

}  // namespace inglewold
