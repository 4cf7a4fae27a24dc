#pragma once

#include "frame/quality.hpp"
#include "render/gl_objects.hpp"

namespace inglewold {

/// Motes round the camera, which shine where the sun reaches them. The shader makes them all.
class DustPass {
 public:
  explicit DustPass(const Quality& quality);

  void draw(DrawCounts& counts) const;

 private:
  Program program_;
  VertexArray no_attributes_;
};

}  // namespace inglewold
