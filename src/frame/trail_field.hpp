#pragma once

#include <glm/ext/vector_int4_sized.hpp>
#include <glm/vec2.hpp>

#include <cstdint>

#include "core/grid.hpp"

namespace inglewold {

/// Which way, and how far, plants near the camera have been pushed aside.
struct TrailField {
  static constexpr int kTexels = 128;
  static constexpr float kSideM = 64;
  static constexpr float kTexelM = kSideM / kTexels;

  glm::vec2 corner{0};
  /// X and Z for grass, and then for a bush that is rooted there. The rim is always 0.
  Grid<glm::i8vec4> pushes{{kTexels, kTexels}, glm::i8vec4(0)};
  std::uint32_t revision = 0;  ///< It goes up whenever the pushes change.
};

}  // namespace inglewold
