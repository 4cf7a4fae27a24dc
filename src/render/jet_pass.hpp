#pragma once

#include <span>

#include "frame/frame.hpp"
#include "frame/quality.hpp"
#include "render/gl_objects.hpp"

namespace inglewold {

/// Draws the curved sheets of falling water.
class JetPass {
 public:
  explicit JetPass(const Quality& quality);

  void draw(std::span<const Jet> jets, DrawCounts& counts);

 private:
  Program program_;
  VertexArray layout_;
  Buffer jets_;
};

}  // namespace inglewold
