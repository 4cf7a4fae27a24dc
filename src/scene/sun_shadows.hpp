#pragma once

#include "frame/quality.hpp"
#include "scene/fixtures.hpp"

namespace inglewold {

/// Fits one shadow map round what the camera looks at, and has it drawn again only when the sun,
/// the camera or the things in it have changed enough to show.
class SunShadows {
 public:
  void describe(const Setting& setting, const WorldView& view, const Quality& quality,
                Fixtures& fixtures, Frame& frame);

 private:
  glm::vec3 to_sun_{0};
  glm::vec3 middle_{0};
  float radius_m_ = 0;
  std::uint64_t changes_ = 0;
  int frames_since_drawn_ = 0;
};

}  // namespace inglewold
