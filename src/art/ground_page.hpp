#pragma once

#include <glm/geometric.hpp>

#include <span>

#include "art/ground_textures.hpp"
#include "art/landscape.hpp"

namespace inglewold {

inline constexpr int kPageQuads = 16;
inline constexpr int kPagePoints = kPageQuads + 1;
/// The outermost texels lie on the page's edge, so that pages meet without a seam.
inline constexpr int kPageTexels = 128;

inline constexpr Colour kShadeOnTheGround{0.55F, 0.62F, 0.66F};

/// A soft stroke of bare earth, of shade or of any one layer on the ground.
struct Stain {
  enum class Kind : std::uint8_t { kEarth, kShade, kLayer };
  Kind kind = Kind::kEarth;
  glm::vec2 from;
  glm::vec2 to;
  float radius_m = 0;
  float strength = 1;
  GroundLayer layer{};

  [[nodiscard]] float strength_at(glm::vec2 place) const;
};

struct PageSquare {
  glm::vec2 corner;
  float size_m = 0;
};

/// A stream that is narrower than a page's points are apart would break into shards, so there it
/// has no sheet of water.
inline bool is_only_painted(PageSquare square, glm::vec2 current) {
  constexpr float kStillMPerS = 0.3F;
  return square.size_m > kPageQuads * kTileSizeM && glm::length(current) > kStillMPerS;
}

/// Laid out as the shaders have it.
struct PagePoint {
  float height_m = 0;
  glm::vec2 normal{0};  ///< Its X and Z.
  float depth_m = 0;
  glm::vec2 current{0};
  float foam = 0;
  float unused = 0;
  /// How high the land and its woods stand over the water to the east, south, west and north, as
  /// slopes. The water mirrors them.
  glm::vec4 skyline{0};
};

/// Whether the layers' textures are painted into a page, or left for each pixel to add.
enum class PageGrain : std::uint8_t { kPaintedIn, kPerPixel };

/// A square of ground, baked so that drawing it can take as little as one texture fetch a pixel.
struct GroundPage {
  Grid<PagePoint> points{{kPagePoints, kPagePoints}};
  /// Alpha is how readily snow lies: most on turf, which also takes the season's tint, less on
  /// earth, rock and far woods, and not at all under water.
  Image colours{{kPageTexels, kPageTexels}};
  /// Of the first four layers and the last four. Only for PageGrain::kPerPixel.
  std::array<Image, 2> weights{colours, colours};
  bool has_water = false;
  float coarse_error_m = 0;  ///< How far the ground moves if every other point is left out.
};

void shape_ground_page(const Landscape& landscape, PageSquare square, GroundPage& page);
void paint_ground_page(const Landscape& landscape, PageSquare square, std::span<const Stain> stains,
                       PageGrain grain, GroundPage& page);

}  // namespace inglewold
