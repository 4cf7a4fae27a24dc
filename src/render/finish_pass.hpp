#pragma once

#include "frame/quality.hpp"
#include "render/target.hpp"

namespace inglewold {

/// What is done to the whole picture, which must be selected as TextureUnit::kPicture.
class FinishPass {
 public:
  explicit FinishPass(const Quality& quality);

  /// Leaves the bright parts, blurred, in `glow`. `spare` is of the same size.
  void draw_glow(const Target& glow, const Target& spare, DrawCounts& counts);
  /// Onto the surface that is bound.
  void draw_finished(DrawCounts& counts);

 private:
  void cover_the_surface(const Program& program, glm::vec2 stride, DrawCounts& counts);

  Program gather_;
  Program blur_;
  Program finish_;
  VertexArray no_attributes_;
};

}  // namespace inglewold
