#pragma once

#include <initializer_list>
#include <string_view>

#include "frame/quality.hpp"
#include "render/shaders.hpp"
#include "render/target.hpp"

namespace inglewold {

/// A fragment shader that is run for every pixel of a surface.
class ScreenShader {
 public:
  ScreenShader(std::initializer_list<const char*> fragment, const Quality& quality,
               std::string_view defines = "");

  /// `stride` is for a shader that takes several taps: how far apart, as a share of the picture.
  void cover(const Surface& surface, DrawCounts& counts, glm::vec2 stride = {}) const;
  /// Blends its colour with what is there, and leaves the alpha alone.
  void blend_over(const Surface& surface, GLenum own_factor, GLenum others_factor,
                  DrawCounts& counts) const;

 private:
  Program program_;
  GLint stride_;
  VertexArray no_attributes_;
};

}  // namespace inglewold
