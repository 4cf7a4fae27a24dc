#pragma once

#include <cstdint>

#include "frame/quality.hpp"
#include "render/screen_shader.hpp"
#include "render/target.hpp"

namespace inglewold {

/// Ambient occlusion. It reads the picture's depth and shares, and darkens its colour.
class OcclusionPass {
 public:
  explicit OcclusionPass(const Quality& quality);

  /// Returns the bytes that it then holds.
  std::int64_t fit(Tile picture_size);
  void draw(const Surface& colour, DrawCounts& counts) const;

 private:
  ScreenShader search_;
  ScreenShader darken_;
  Target openness_;  ///< At half size.
};

}  // namespace inglewold
