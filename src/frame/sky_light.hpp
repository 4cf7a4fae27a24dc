#pragma once

#include <glm/exponential.hpp>
#include <glm/mat3x4.hpp>
#include <glm/mat4x3.hpp>

#include <memory>

#include "core/grid.hpp"
#include "frame/frame.hpp"

namespace inglewold {

inline Colour to_linear(const Colour& srgb) {
  return glm::pow(srgb, Colour(2.2F));
}

inline Colour to_srgb(const Colour& linear) {
  return glm::pow(linear, Colour(1 / 2.2F));
}

/// Linear light from every direction: the top row is the zenith, and the middle column north.
using SkyMap = Grid<glm::vec3>;

glm::vec3 direction_on_the_sky(Tile texel, Tile size);

/// What clean air scatters towards the ground from a direction, by Rayleigh's and Mie's laws.
Colour scattered_light(const glm::vec3& direction, const glm::vec3& to_sun);

/// The light that a sky sheds on a surface, as first-order spherical harmonics: `vec4(normal, 1)`
/// times this is how bright a white one is.
using SkyHarmonics = glm::mat3x4;

/// Only what is over the horizon counts.
SkyHarmonics harmonics_of(const SkyMap& sky);

/// A frame's sky, as it is seen and as it lights the land.
class SkyLight {
 public:
  /// True if the map has changed.
  bool follow(const Frame& frame, SkyKind kind);

  /// Coarse, and with no sun in it. An image comes on top, times `image_share`.
  [[nodiscard]] const SkyMap& map() const { return map_; }
  [[nodiscard]] float image_share() const { return image_share_; }
  [[nodiscard]] const SkyHarmonics& harmonics() const { return harmonics_; }

 private:
  SkyMap map_{{48, 48}};
  glm::mat4x3 made_for_{0};  ///< All that the map depends on.
  SkyHarmonics of_the_map_{0};
  std::shared_ptr<const SkyMap> image_;
  SkyHarmonics of_the_image_{0};
  float image_share_ = 0;
  SkyHarmonics harmonics_{0};
};

}  // namespace inglewold
