#pragma once

#include <cstdint>

#include "frame/frame.hpp"
#include "frame/light_grid.hpp"
#include "frame/quality.hpp"
#include "render/gl_objects.hpp"

namespace inglewold {

/// What every shader knows about a frame: the first block of common.glsl, the grid of lights, the
/// trails, the bones' palettes, and noise.
class FrameConstants {
 public:
  FrameConstants();

  void send(const Frame& frame, const Quality& quality, const glm::mat4& clip_from_world);

 private:
  Buffer block_;
  LightGrid grid_;
  Texture grid_texture_;
  Texture noise_;
  Texture trails_;
  Texture palettes_;
  std::uint32_t trails_sent_ = 0;
};

}  // namespace inglewold
