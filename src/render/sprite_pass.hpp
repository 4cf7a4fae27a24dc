#pragma once

#include <span>

#include "frame/frame.hpp"
#include "frame/quality.hpp"
#include "render/gl_objects.hpp"

namespace inglewold {

/// Draws flames, smoke, blots of shadow and marks, whose shapes the shader makes.
class SpritePass {
 public:
  explicit SpritePass(const Quality& quality);

  void draw(std::span<const SpriteVertex> triangles, DrawCounts& counts);

 private:
  Program program_;
  VertexArray layout_;
  Buffer vertices_;
};

}  // namespace inglewold
