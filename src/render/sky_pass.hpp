#pragma once

#include <cstdint>
#include <memory>

#include "frame/frame.hpp"
#include "frame/quality.hpp"
#include "frame/sky_light.hpp"
#include "render/gl_objects.hpp"

namespace inglewold {

/// Draws the sky wherever nothing else is: painted clouds or a sky that lights the land, and the
/// sun, the moon and stars.
class SkyPass {
 public:
  explicit SkyPass(const Quality& quality);

  /// For a sky that is not painted. Leaves it selected, for whatever mirrors it.
  void follow(const Frame& frame);
  [[nodiscard]] const SkyLight& light() const { return light_; }
  void draw(DrawCounts& counts);

  [[nodiscard]] std::int64_t texture_bytes() const {
    return bytes_of_texture(clouds_, TextureUnit::kClouds);
  }

 private:
  SkyKind kind_;
  Program program_;
  Texture clouds_;  ///< Or the look's image.
  SkyLight light_;
  Texture map_;
  std::shared_ptr<const SkyMap> stored_image_;
  VertexArray no_attributes_;
};

}  // namespace inglewold
