#pragma once

#include "frame/quality.hpp"
#include "render/gl_objects.hpp"

namespace inglewold {

/// Draws the sky wherever nothing else is: clouds that are painted once, the sun, the moon and
/// stars.
class SkyPass {
 public:
  explicit SkyPass(const Quality& quality);

  void draw(DrawCounts& counts);

  [[nodiscard]] std::int64_t texture_bytes() const {
    return bytes_of_texture(clouds_, TextureUnit::kClouds);
  }

 private:
  Program program_;
  Texture clouds_;
  VertexArray no_attributes_;
};

}  // namespace inglewold
