#include "art/ground_page.hpp"

#include <glm/geometric.hpp>

#include <array>

namespace inglewold {
namespace {

/// Over these sizes of page single trees become too far off to be drawn, and woods are painted.
constexpr float kDrawnWoodsPageM = 64;
constexpr float kPaintedWoodsPageM = 140;

/// What varies slowly, and so is worked out on a coarse lattice and blended across the texels.
struct Wash {
  Colour turf;
  float rockiness;  ///< About the slope at which rock shows.
  float depth_m;
  float woodland;
};

Wash blend(const Wash& a, const Wash& b, float share) {
  return {glm::mix(a.turf, b.turf, share), glm::mix(a.rockiness, b.rockiness, share),
          glm::mix(a.depth_m, b.depth_m, share), glm::mix(a.woodland, b.woodland, share)};
}

class PagePainter {
 public:
  PagePainter(const Landscape& landscape, glm::vec2 corner, float size_m)
      : mottle_(landscape.mottle()),
        corner_(corner),
        size_m_(size_m),
        texel_m_(size_m / (kPageTexels - 1)) {
    const float spacing_m = size_m / kWashCells;
    for (const Tile at : TileRect{{}, {kWashPoints, kWashPoints}}) {
      const glm::vec2 place = corner + glm::vec2(at.x, at.y) * spacing_m;
      const GroundSample ground = landscape.sample(place);
      const glm::vec3 normal = landscape.normal_at(place, std::max(kTileSizeM, spacing_m));
      washes_[at.y * kWashPoints + at.x] = {
          turf_colour(landscape, place, ground.woodland),
          glm::length(place_of(normal)) / normal.y + 0.5F * ground.stony - 0.15F * ground.woodland,
          ground.depth_m, ground.woodland};
    }
  }

  void add_stain(const Stain& stain) {
    const auto texel_of = [&](glm::vec2 place) {
      const glm::vec2 texel = glm::floor((place - corner_) / texel_m_);
      return Tile{static_cast<int>(texel.x), static_cast<int>(texel.y)};
    };
    const TileRect area =
        TileRect::spanning(texel_of(glm::min(stain.from, stain.to) - stain.radius_m),
                           texel_of(glm::max(stain.from, stain.to) + stain.radius_m));
    auto& cover = stain.kind == Stain::Kind::kEarth ? earth_ : shade_;
    for (const Tile texel : area.clipped({{}, {kPageTexels, kPageTexels}})) {
      float& amount = cover[texel.y * kPageTexels + texel.x];
      amount = std::max(amount, stain.strength_at(place_at(texel)));
    }
  }

  [[nodiscard]] glm::vec4 colour_at(Tile texel) const {
    constexpr float kTurfHoldsSnow = 0.75F;
    constexpr float kWoodsHoldSnow = 0.42F;
    constexpr float kBareHoldsSnow = 0.3F;
    float holds_snow = kTurfHoldsSnow;
    const glm::vec2 place = place_at(texel);
    const Wash wash = wash_at(texel);
    // Grain finer than two texels would shimmer, so a far page has a coarser one.
    const float grain = mottle_.at(place / (1.7F * texel_m_));
    const float blotch = mottle_.patches(place, std::max(1.3F, 3 * texel_m_));
    const float ragged = 0.65F * blotch + 0.35F * grain;

    const float tussocks = glm::smoothstep(
        0.1F, 0.45F, ragged + 0.5F * mottle_.patches(place, std::max(4.3F, 5 * texel_m_)));
    Colour colour =
        wash.turf * glm::mix(Colour(1 + 0.045F * grain), Colour(0.86F, 0.92F, 0.9F), tussocks);
    colour = glm::mix(colour, rgb(0x7d7046),
                      0.45F * wash.woodland * glm::smoothstep(0.1F, 0.6F, ragged));
    if (wash.rockiness > 0.36F) {
      const float rock = glm::smoothstep(0.46F, 0.6F, wash.rockiness + 0.1F * ragged);
      colour = glm::mix(colour, rock_colour(place, grain), rock);
      holds_snow = glm::mix(holds_snow, kBareHoldsSnow, rock);
    }
    if (size_m_ > kDrawnWoodsPageM) {
      const float painted = glm::smoothstep(kDrawnWoodsPageM, kPaintedWoodsPageM, size_m_);
      const Colour canopy =
          glm::mix(rgb(0x27473c), rgb(0x5f8a4a), 0.38F + 0.55F * grain + 0.2F * blotch);
      const float woods = painted * glm::smoothstep(0.25F, 0.7F, wash.woodland + 0.2F * ragged);
      colour = glm::mix(colour, canopy, woods);
      holds_snow = glm::mix(holds_snow, kWoodsHoldSnow, woods);
    }
    colour = with_shore(colour, wash.depth_m, ragged);

    const int index = texel.y * kPageTexels + texel.x;
    const Colour earth =
        rgb(palette::kPath) * Colour(0.94F, 0.97F, 0.92F) * (1 + 0.06F * grain + 0.05F * blotch);
    const float worn = glm::smoothstep(0.24F, 0.48F, earth_[index] * (1 + 0.7F * ragged));
    colour = glm::mix(colour, earth, 0.92F * worn);
    holds_snow = glm::mix(holds_snow, kBareHoldsSnow, worn) * (1 + 0.35F * ragged) *
                 glm::smoothstep(0.0F, -0.25F, wash.depth_m);
    return {colour * glm::mix(Colour(1), kShadeOnTheGround, shade_[index]), holds_snow};
  }

 private:
  static constexpr int kWashCells = 2 * kPageQuads;
  static constexpr int kWashPoints = kWashCells + 1;

  [[nodiscard]] glm::vec2 place_at(Tile texel) const {
    return corner_ + glm::vec2(texel.x, texel.y) * texel_m_;
  }

  [[nodiscard]] Wash wash_at(Tile texel) const {
    const glm::vec2 at = glm::vec2(texel.x, texel.y) * (float{kWashCells} / (kPageTexels - 1));
    const glm::ivec2 cell = glm::min(glm::ivec2(at), kWashCells - 1);
    const glm::vec2 share = at - glm::vec2(cell);
    const Wash* above = &washes_[cell.y * kWashPoints + cell.x];
    const Wash* below = above + kWashPoints;
    return blend(blend(above[0], above[1], share.x), blend(below[0], below[1], share.x), share.y);
  }

  /// Flat facets of two sizes, over broad drifts of warm and cool stone.
  [[nodiscard]] Colour rock_colour(glm::vec2 place, float grain) const {
    const auto facets = [&](float size_m) {
      return glm::smoothstep(
          -0.08F, 0.08F, mottle_.patches(place, std::max(size_m, 3 * texel_m_)) + 0.25F * grain);
    };
    const Colour rock =
        glm::mix(rgb(0x85878a), rgb(0x9c9482), 0.5F + 0.5F * mottle_.patches(place, 23));
    return rock * (0.86F + 0.1F * facets(7.5F) + 0.07F * facets(2.4F) + 0.04F * grain);
  }

  /// The bed is painted the colour of its water too, so a stream shows however coarse its mesh is.
  static Colour with_shore(Colour colour, float depth_m, float ragged) {
    if (depth_m < -0.5F) {
      return colour;
    }
    colour = glm::mix(colour, rgb(0x9f9b78) * (1 + 0.08F * ragged),
                      glm::smoothstep(-0.26F, -0.1F, depth_m + 0.1F * ragged));
    return glm::mix(colour, rgb(palette::kWater) * 0.85F, glm::smoothstep(0.0F, 0.6F, depth_m));
  }

  const Mottle& mottle_;
  glm::vec2 corner_;
  float size_m_;
  float texel_m_;
  std::array<Wash, std::size_t{kWashPoints} * kWashPoints> washes_{};
  std::array<float, std::size_t{kPageTexels} * kPageTexels> earth_{};
  std::array<float, std::size_t{kPageTexels} * kPageTexels> shade_{};
};

float coarse_error_of(const Grid<glm::vec4>& points) {
  float error_m = 0;
  for (const Tile at : points.bounds()) {
    const Tile odd{at.x % 2, at.y % 2};
    error_m =
        std::max(error_m, std::abs(points[at].x - (points[at - odd].x + points[at + odd].x) / 2));
  }
  return error_m;
}

}  // namespace

float Stain::strength_at(glm::vec2 place) const {
  const glm::vec2 stroke = to - from;
  const float along = glm::dot(place - from, stroke) / (glm::dot(stroke, stroke) + 1e-6F);
  const float apart_m = glm::distance(place, from + stroke * glm::clamp(along, 0.0F, 1.0F));
  return strength * (1 - glm::smoothstep(0.0F, radius_m, apart_m));
}

Colour turf_colour(const Landscape& landscape, glm::vec2 place, float woodland) {
  const Mottle& mottle = landscape.mottle();
  const float dry = 0.6F * mottle.patches(place, 31) + 0.4F * mottle.patches(place, 8.5F);
  const float lush = 0.6F * mottle.patches(place, 19) + 0.4F * mottle.patches(place, 5.3F);
  Colour colour = glm::mix(rgb(palette::kMeadow) * 0.94F, rgb(0xaaa95c),
                           glm::smoothstep(-0.15F, 0.55F, dry) * 0.85F);
  colour = glm::mix(colour, rgb(0x5a874f), glm::smoothstep(-0.1F, 0.55F, lush) * 0.8F);
  return glm::mix(colour, rgb(0x587843), 0.8F * woodland);
}

void bake_ground_page(const Landscape& landscape, glm::vec2 corner, float size_m,
                      std::span<const Stain> stains, GroundPage& page) {
  const float spacing_m = size_m / kPageQuads;
  page.has_water = false;
  for (const Tile at : page.points.bounds()) {
    const glm::vec2 place = corner + glm::vec2(at.x, at.y) * spacing_m;
    const GroundSample ground = landscape.sample(place);
    const glm::vec3 normal = landscape.normal_at(place, spacing_m);
    page.points[at] = {ground.height_m, normal.x, normal.z, ground.depth_m};
    page.has_water = page.has_water || ground.depth_m > 0;
  }
  page.coarse_error_m = coarse_error_of(page.points);
  PagePainter painter(landscape, corner, size_m);
  for (const Stain& stain : stains) {
    painter.add_stain(stain);
  }
  for (const Tile texel : page.colours.bounds()) {
    page.colours[texel] = to_bytes(painter.colour_at(texel));
  }
}

}  // namespace inglewold
