#pragma once

#include <cstdint>

#include "frame/quality.hpp"
#include "render/target.hpp"

namespace inglewold {

/// The sun's cascades and its far shadow, side by side in one texture.
class ShadowMaps {
 public:
  explicit ShadowMaps(const Quality& quality);

  /// Clears one, and leaves it bound to be drawn into.
  void begin(int number) const;
  /// Twice: to be compared with, and for the depths themselves.
  void select() const;

  [[nodiscard]] std::int64_t bytes() const {
    return bytes_of_texture(depths_, TextureUnit::kShadowMap);
  }

 private:
  int side_;
  Texture depths_;
  Sampler uncompared_;
  Framebuffer framebuffer_;
};

}  // namespace inglewold
