#pragma once

#include "scene/fixtures.hpp"

namespace inglewold {

/// Fits ever wider shadow maps round what the camera looks at. One is drawn again only when the
/// sun, the camera or the things in it have changed enough to show, and then they take turns.
class SunShadows {
 public:
  void describe(const Setting& setting, const WorldView& view, const Quality& quality,
                Fixtures& fixtures, Frame& frame);

 private:
  /// What a cascade shows.
  struct Fit {
    glm::vec3 to_sun{0};
    glm::vec3 middle{0};
    float radius_m = 0;
    std::uint64_t changes = 0;
  };

  /// The fit that a cascade should have, which stays put while the camera moves a little.
  [[nodiscard]] Fit wanted_fit(int number, const Setting& setting, const WorldView& view,
                               const Quality& quality, const Frame& frame) const;

  std::array<Fit, kMostShadowMaps> drawn_;
  int last_drawn_ = 0;
  int frames_since_drawn_ = 0;
};

}  // namespace inglewold
