#pragma once

#include <cstdint>

#include "frame/quality.hpp"
#include "render/screen_shader.hpp"
#include "render/target.hpp"

namespace inglewold {

/// Air with shafts in it. It finds how well lit the air before each pixel is, from the picture's
/// depth and the shadow maps, and then lays that air over the colour.
class FogPass {
 public:
  explicit FogPass(const Quality& quality);

  /// Returns the bytes that it then holds.
  std::int64_t fit(Tile picture_size);
  void draw(const Surface& colour, DrawCounts& counts);

 private:
  ScreenShader search_;
  ScreenShader veil_;
  Target lit_;  ///< At half size, like the last frame's.
  Target lit_before_;
};

}  // namespace inglewold
