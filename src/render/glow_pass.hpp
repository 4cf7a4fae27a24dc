#pragma once

#include <cstdint>

#include "frame/quality.hpp"
#include "render/screen_shader.hpp"
#include "render/target.hpp"

namespace inglewold {

/// Bloom: blurs the bright parts of the picture that is selected, and selects that as the glow.
class GlowPass {
 public:
  explicit GlowPass(const Quality& quality);

  /// Returns the bytes that it then holds.
  std::int64_t fit(Tile picture_size);
  void draw(DrawCounts& counts) const;

 private:
  ScreenShader gather_;
  ScreenShader blur_;
  Texels texels_;
  Target glow_;
  Target spare_;
};

}  // namespace inglewold
