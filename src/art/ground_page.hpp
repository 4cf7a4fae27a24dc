#pragma once

#include <span>

#include "art/landscape.hpp"

namespace inglewold {

inline constexpr int kPageQuads = 16;
inline constexpr int kPagePoints = kPageQuads + 1;
/// The outermost texels lie on the page's edge, so that pages meet without a seam.
inline constexpr int kPageTexels = 128;

inline constexpr Colour kShadeOnTheGround{0.55F, 0.62F, 0.66F};

/// A soft stroke of bare earth or of shade on the ground.
struct Stain {
  enum class Kind : std::uint8_t { kEarth, kShade };
  Kind kind = Kind::kEarth;
  glm::vec2 from;
  glm::vec2 to;
  float radius_m = 0;
  float strength = 1;

  [[nodiscard]] float strength_at(glm::vec2 place) const;
};

/// A square of ground, baked so that drawing it takes one texture fetch a pixel.
struct GroundPage {
  Grid<glm::vec4> points{
      {kPagePoints, kPagePoints}};  ///< Height, the normal's X and Z, and water depth.
  /// Alpha is how readily snow lies: most on turf, which also takes the season's tint, less on
  /// earth, rock and far woods, and not at all under water.
  Image colours{{kPageTexels, kPageTexels}};
  bool has_water = false;
  float coarse_error_m = 0;  ///< How far the ground moves if every other point is left out.
};

/// The colour of unworn ground, without its fine grain.
Colour turf_colour(const Landscape& landscape, glm::vec2 place, float woodland);

void bake_ground_page(const Landscape& landscape, glm::vec2 corner, float size_m,
                      std::span<const Stain> stains, GroundPage& page);

}  // namespace inglewold
