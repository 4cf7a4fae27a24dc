#include <glm/geometric.hpp>

#include <array>

#include "art/ground_layers.hpp"
#include "art/ground_page.hpp"

namespace inglewold {
namespace {

/// Over these sizes of page single trees become too far off to be drawn, and woods are painted.
constexpr float kDrawnWoodsPageM = 64;
constexpr float kPaintedWoodsPageM = 140;

/// What varies slowly, and so is worked out on a coarse lattice and blended across the texels.
struct Wash {
  LayerWeights weights;
  glm::vec4 turf_and_relief;
  glm::vec4 warp_height_depth;
  glm::vec4 facing_and_woodland;  ///< The squares of the normal's parts, where there is rock.
  glm::vec3 current_and_slope;
};

Wash blend(const Wash& a, const Wash& b, float share) {
  return {{{glm::mix(a.weights.fours[0], b.weights.fours[0], share),
            glm::mix(a.weights.fours[1], b.weights.fours[1], share)}},
          glm::mix(a.turf_and_relief, b.turf_and_relief, share),
          glm::mix(a.warp_height_depth, b.warp_height_depth, share),
          glm::mix(a.facing_and_woodland, b.facing_and_woodland, share),
          glm::mix(a.current_and_slope, b.current_and_slope, share)};
}

Wash wash_of(const Landscape& landscape, glm::vec2 place) {
  const GroundSample ground = landscape.sample(place);
  const Soil soil = soil_at(landscape, place);
  const glm::vec3 normal = soil.weights[GroundLayer::kRock] > 0 && ground.slope > 0.4F
                               ? landscape.normal_at(place, kTileSizeM)
                               : glm::vec3(0, 1, 0);
  return {soil.weights,
          {soil.turf, ground.relief},
          {soil.warp, ground.height_m, ground.depth_m},
          {normal * normal, ground.woodland},
          {ground.current, ground.slope}};
}

/// One layer's texture at the level that suits a page.
class LayerSampler {
 public:
  LayerSampler() = default;
  LayerSampler(GroundLayer layer, float texel_m) {
    const GroundTexture& texture = ground_textures()[static_cast<int>(layer)];
    const float covers_m = layer == GroundLayer::kRock ? kRockTextureM : kSoilTextureM;
    level_ = &*std::ranges::find_if(texture.levels, [&](const Image& level) {
      return level.size().x == 1 || covers_m / static_cast<float>(level.size().x) >= 0.7F * texel_m;
    });
    texels_per_m_ = static_cast<float>(level_->size().x) / covers_m;
  }

  [[nodiscard]] glm::vec4 at(glm::vec2 place) const {
    const glm::ivec2 texel = glm::ivec2(glm::floor(place * texels_per_m_)) & (level_->size().x - 1);
    return from_bytes((*level_)[{texel.x, texel.y}]);
  }

 private:
  const Image* level_ = nullptr;
  float texels_per_m_ = 0;
};

class PagePainter {
 public:
  PagePainter(const Landscape& landscape, PageSquare square, PageGrain grain)
      : mottle_(landscape.mottle()),
        textures_(ground_textures()),
        square_(square),
        grain_(grain),
        texel_m_(square.size_m / (kPageTexels - 1)),
        cells_(square.size_m < kChunkSizeM ? kMostWashCells / 2 : kMostWashCells) {
    const float spacing_m = square.size_m / static_cast<float>(cells_);
    for (const Tile at : TileRect{{}, {cells_ + 1, cells_ + 1}}) {
      washes_[at.y * (cells_ + 1) + at.x] =
          wash_of(landscape, square.corner + glm::vec2(at.x, at.y) * spacing_m);
    }
    for (int layer = 0; layer < kGroundLayers; ++layer) {
      samplers_[layer] = {static_cast<GroundLayer>(layer), texel_m_};
    }
  }

  void add_stain(const Stain& stain) {
    if (stain.kind == Stain::Kind::kLayer) {
      add_layer(stain);
      return;
    }
    const auto texel_of = [&](glm::vec2 place) {
      const glm::vec2 texel = glm::floor((place - square_.corner) / texel_m_);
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

  void paint(Tile texel, GroundPage& page) const {
    const int index = texel.y * kPageTexels + texel.x;
    Texel at{place_at(texel), wash_at(texel)};
    // Grain finer than two texels would shimmer, so a far page has a coarser one.
    at.grain = mottle_.at(at.place / std::max(0.4F, 1.7F * texel_m_));
    at.ragged = 0.65F * mottle_.patches(at.place, std::max(1.3F, 3 * texel_m_)) + 0.35F * at.grain;
    LayerWeights& weights = at.wash.weights;
    weights.cover(GroundLayer::kDirt,
                  glm::smoothstep(0.2F, 0.52F, earth_[index] * (1 + 0.7F * at.ragged)));
    if (grain_ == PageGrain::kPerPixel) {
      page.weights[0][texel] = to_bytes(weights.fours[0]);
      page.weights[1][texel] = to_bytes(weights.fours[1]);
    }
    const glm::vec4 ground = under_water(with_far_woods(layers_blended(at), at), at);
    const Colour shade = tint_of_relief(at.wash.turf_and_relief.a) *
                         glm::mix(Colour(1), kShadeOnTheGround, shade_[index]);
    page.colours[texel] = to_bytes(ground * glm::vec4(shade, 1 + 0.35F * at.ragged));
  }

 private:
  static constexpr int kMostWashCells = 3 * kPageQuads;
  static constexpr std::array<float, kGroundLayers> kHoldsSnow{0.75F, 0.48F, 0.6F,  0.3F,
                                                               0.3F,  0.33F, 0.28F, 0.42F};

  struct Texel {
    glm::vec2 place;
    Wash wash;
    float grain = 0;
    float ragged = 0;
  };

  void add_layer(const Stain& stain) {
    const float spacing_m = square_.size_m / static_cast<float>(cells_);
    for (const Tile at : TileRect{{}, {cells_ + 1, cells_ + 1}}) {
      const float strength = stain.strength_at(square_.corner + glm::vec2(at.x, at.y) * spacing_m);
      washes_[at.y * (cells_ + 1) + at.x].weights.cover(stain.layer, std::min(1.0F, strength));
    }
  }

  [[nodiscard]] glm::vec2 place_at(Tile texel) const {
    return square_.corner + glm::vec2(texel.x, texel.y) * texel_m_;
  }

  [[nodiscard]] Wash wash_at(Tile texel) const {
    const glm::vec2 at =
        glm::vec2(texel.x, texel.y) * (static_cast<float>(cells_) / (kPageTexels - 1));
    const glm::ivec2 cell = glm::min(glm::ivec2(at), cells_ - 1);
    const glm::vec2 share = at - glm::vec2(cell);
    const Wash* above = &washes_[cell.y * (cells_ + 1) + cell.x];
    const Wash* below = above + cells_ + 1;
    return blend(blend(above[0], above[1], share.x), blend(below[0], below[1], share.x), share.y);
  }

  /// The warp keeps it from repeating. Rock is seen from three sides, so a cliff does not stretch
  /// it.
  [[nodiscard]] glm::vec4 texture_of(GroundLayer layer, const Texel& at) const {
    const LayerSampler& sampler = samplers_[static_cast<int>(layer)];
    const glm::vec2 warped = at.place + 0.4F * glm::vec2(at.wash.warp_height_depth);
    if (layer != GroundLayer::kRock) {
      return sampler.at(warped);
    }
    const glm::vec3 facing =
        glm::vec3(at.wash.facing_and_woodland) * glm::vec3(at.wash.facing_and_woodland);
    const float height_m = at.wash.warp_height_depth.z;
    return (sampler.at({warped.y, height_m}) * facing.x + sampler.at(warped) * facing.y +
            sampler.at({warped.x, height_m}) * facing.z) /
           (facing.x + facing.y + facing.z);
  }

  /// What is too broad for a texture: the palette and tussocks of turf, and the drifts of rock.
  [[nodiscard]] Colour tint_of(GroundLayer layer, const Texel& at) const {
    if (layer == GroundLayer::kGrass) {
      const float tussocks = glm::smoothstep(
          0.1F, 0.45F, at.ragged + 0.5F * mottle_.patches(at.place, std::max(4.3F, 5 * texel_m_)));
      return Colour(at.wash.turf_and_relief) / textures_[0].mean *
             glm::mix(Colour(1 + 0.045F * at.grain), Colour(0.86F, 0.92F, 0.9F), tussocks);
    }
    if (layer == GroundLayer::kRock) {
      const glm::vec2 in_the_beds = at.place + glm::vec2(2.6F, -1.9F) * at.wash.warp_height_depth.z;
      const float facet = glm::smoothstep(
          -0.1F, 0.1F,
          mottle_.patches(in_the_beds, std::max(9.0F, 4 * texel_m_)) + 0.2F * at.grain);
      return glm::mix(Colour(0.94F, 0.97F, 1.03F), Colour(1.1F, 1.05F, 0.96F),
                      0.5F + 0.5F * mottle_.patches(in_the_beds, 27)) *
             (0.92F + 0.1F * facet + 0.04F * at.ragged);
    }
    return Colour(1 + 0.1F * at.ragged);
  }

  /// Painted in, the layer whose weight and height together are greatest shows. For each pixel to
  /// do that, a page holds the plain mix of the layers' mean colours.
  [[nodiscard]] glm::vec4 layers_blended(const Texel& at) const {
    glm::vec4 sum(0);
    float total = 0;
    for (int number = 0; number < kGroundLayers; ++number) {
      const auto layer = static_cast<GroundLayer>(number);
      float weight = at.wash.weights[layer];
      if (weight < 0.02F) {
        continue;
      }
      Colour colour = textures_[number].mean;
      if (grain_ == PageGrain::kPaintedIn) {
        const glm::vec4 texel = texture_of(layer, at);
        colour = texel;
        weight *= 0.35F + texel.a + (layer == GroundLayer::kGrass ? 0.3F * at.grain : 0);
        weight *= weight * weight;
      }
      sum += glm::vec4(colour * tint_of(layer, at), kHoldsSnow[number]) * weight;
      total += weight;
    }
    return sum / total;
  }

  [[nodiscard]] glm::vec4 with_far_woods(const glm::vec4& ground, const Texel& at) const {
    constexpr float kWoodsHoldSnow = 0.42F;
    if (square_.size_m <= kDrawnWoodsPageM) {
      return ground;
    }
    const Colour canopy =
        glm::mix(rgb(0x27473c), rgb(0x5f8a4a), 0.38F + 0.45F * at.grain + 0.3F * at.ragged);
    const float woods =
        glm::smoothstep(0.25F, 0.7F, at.wash.facing_and_woodland.a + 0.2F * at.ragged);
    return glm::mix(ground, glm::vec4(canopy, kWoodsHoldSnow),
                    woods * glm::smoothstep(kDrawnWoodsPageM, kPaintedWoodsPageM, square_.size_m));
  }

  /// The bed is painted the colour of its water too, so a stream shows however coarse its mesh is.
  [[nodiscard]] glm::vec4 under_water(glm::vec4 ground, const Texel& at) const {
    const float depth_m = at.wash.warp_height_depth.w;
    if (depth_m < -0.25F) {
      return ground;
    }
    const float damp = glm::smoothstep(-0.25F, 0.0F, depth_m);
    ground *= glm::vec4(Colour(1 - 0.12F * damp), 1 - damp);
    const glm::vec2 current(at.wash.current_and_slope);
    if (is_only_painted(square_, current)) {
      const float foam = glm::smoothstep(1.2F, 2.8F, glm::length(current) + 1.3F * at.grain);
      const Colour water = glm::mix(rgb(palette::kWater), Colour(0.85F, 0.92F, 0.92F), 0.6F * foam);
      return glm::mix(ground, glm::vec4(water, 0), glm::smoothstep(-0.12F, 0.08F, depth_m));
    }
    const float holds_water = 1 - glm::smoothstep(0.5F, 0.9F, at.wash.current_and_slope.z);
    return glm::mix(ground, glm::vec4(rgb(palette::kWater) * 0.85F, 0),
                    holds_water * glm::smoothstep(0.0F, 0.6F, depth_m));
  }

  const Mottle& mottle_;
  const std::array<GroundTexture, kGroundLayers>& textures_;
  PageSquare square_;
  PageGrain grain_;
  float texel_m_;
  int cells_;
  std::array<LayerSampler, kGroundLayers> samplers_;
  std::array<Wash, std::size_t{kMostWashCells + 1} * (kMostWashCells + 1)> washes_{};
  std::array<float, std::size_t{kPageTexels} * kPageTexels> earth_{};
  std::array<float, std::size_t{kPageTexels} * kPageTexels> shade_{};
};

}  // namespace

float Stain::strength_at(glm::vec2 place) const {
  const glm::vec2 stroke = to - from;
  const float along = glm::dot(place - from, stroke) / (glm::dot(stroke, stroke) + 1e-6F);
  const float apart_m = glm::distance(place, from + stroke * glm::clamp(along, 0.0F, 1.0F));
  return strength * (1 - glm::smoothstep(0.0F, radius_m, apart_m));
}

void paint_ground_page(const Landscape& landscape, PageSquare square, std::span<const Stain> stains,
                       PageGrain grain, GroundPage& page) {
  PagePainter painter(landscape, square, grain);
  for (const Stain& stain : stains) {
    painter.add_stain(stain);
  }
  for (const Tile texel : page.colours.bounds()) {
    painter.paint(texel, page);
  }
}

}  // namespace inglewold
