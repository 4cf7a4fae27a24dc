#include "art/ground_painting.hpp"

#include "art/mesh.hpp"
#include "art/mottle.hpp"

namespace inglewold {
namespace {

/// An oval of paint. Lengths are in texels.
struct Dab {
  glm::vec2 radii;
  Colour colour;
  float height = 0;     ///< Of its rim. It only covers what is lower.
  float roundness = 0;  ///< How far its middle rises and lightens.
};

/// Colours and heights that wrap round at the edges.
class SoilCanvas {
 public:
  /// Washed with soft blotches of two colours.
  SoilCanvas(GroundLayer layer, unsigned dark, unsigned light, float height)
      : dice(Random::stream(static_cast<int>(layer), "ground")) {
    for (const Tile texel : texels.bounds()) {
      const float blotch = 0.5F + 0.3F * noise(texel, 4) + 0.2F * noise(texel, 2);
      texels[texel] = {glm::mix(rgb(dark), rgb(light), blotch), height * (0.5F + blotch)};
    }
  }

  /// With features a power of two apart, up to 4, which is what tiles.
  [[nodiscard]] float noise(Tile texel, float size) const {
    return mottle_.at(glm::vec2(texel.x, texel.y) / size + size);
  }

  Colour any_of(std::initializer_list<unsigned> colours) {
    const Colour colour = rgb(std::data(colours)[dice.below(static_cast<int>(colours.size()))]);
    return colour * dice.uniform(0.93F, 1.07F);
  }

  glm::vec2 size_between(glm::vec2 least, glm::vec2 most) {
    return glm::mix(least, most, dice.uniform(0.0F, 1.0F) * dice.uniform(0.4F, 1.0F));
  }

  /// At a place and an angle of the dice's choosing.
  void add(const Dab& dab) {
    const Tile middle{dice.below(kGroundTextureTexels), dice.below(kGroundTextureTexels)};
    const glm::vec3 way = heading_vector(dice.uniform(0.0F, kTurn));
    for (const Tile step : TileRect::around({}, static_cast<int>(dab.radii.x) + 1)) {
      const glm::vec2 out(step.x, step.y);
      const glm::vec2 within =
          glm::vec2(out.x * way.x + out.y * way.z, out.y * way.x - out.x * way.z) / dab.radii;
      const float dome = 1 - glm::dot(within, within);
      glm::vec4& texel = texels[{(middle.x + step.x) & (kGroundTextureTexels - 1),
                                 (middle.y + step.y) & (kGroundTextureTexels - 1)}];
      const float height = dab.height + dab.roundness * dome;
      if (dome > 0 && height > texel.a) {
        const Colour lit = dab.colour * (1 + dab.roundness * (std::sqrt(dome) - 0.7F));
        texel = glm::mix(texel, glm::vec4(lit, height), std::min(1.0F, dome * dab.radii.y));
      }
    }
  }

  /// Of sizes between two, in any of the colours, at heights between two.
  void strew(int count, glm::vec2 least, glm::vec2 most, std::initializer_list<unsigned> colours,
             glm::vec2 heights, float roundness) {
    for (int dab = 0; dab < count; ++dab) {
      add({size_between(least, most), any_of(colours), dice.uniform(heights.x, heights.y),
           roundness});
    }
  }

  Random dice;
  Grid<glm::vec4> texels{{kGroundTextureTexels, kGroundTextureTexels}};

 private:
  Mottle mottle_;
};

SoilCanvas paint_sward() {
  SoilCanvas canvas(GroundLayer::kGrass, 0x688c45, 0x769a4b, 0.2F);
  canvas.strew(160, {8, 7}, {20, 14}, {0x6f9648, 0x83a852}, {0.25F, 0.35F}, 0.12F);
  canvas.strew(3400, {4, 1}, {9, 1.5F}, {0x7fa650, 0x8db058, 0x749d4e}, {0.35F, 0.8F}, 0.1F);
  return canvas;
}

SoilCanvas paint_litter() {
  SoilCanvas canvas(GroundLayer::kLitter, 0x555536, 0x61603b, 0.2F);
  canvas.strew(1500, {4, 2.2F}, {8, 4.2F}, {0x756e42, 0x857746, 0x68703f, 0x766540, 0x6e7b43},
               {0.3F, 0.7F}, 0.16F);
  canvas.strew(40, {10, 0.9F}, {22, 1.3F}, {0x54432f, 0x85704e}, {0.6F, 0.8F}, 0.1F);
  canvas.strew(50, {4, 2.4F}, {7, 3.8F}, {0xa88c48, 0x9c6c3a}, {0.7F, 0.85F}, 0.1F);
  return canvas;
}

SoilCanvas paint_mossy_ground() {
  SoilCanvas canvas(GroundLayer::kMoss, 0x44633a, 0x52733d, 0.2F);
  canvas.strew(420, {7, 6}, {20, 16}, {0x5d8342, 0x678a43, 0x577d45}, {0.2F, 0.45F}, 0.36F);
  canvas.strew(1800, {1.2F, 1.2F}, {2.4F, 2}, {0x76984a, 0x557a3f}, {0.5F, 0.8F}, 0.05F);
  return canvas;
}

/// The two nearest of some points that wrap round, with distances stretched so that blocks lie in
/// beds.
struct NearestBlocks {
  NearestBlocks(glm::vec2 place, Tile blocks) {
    const glm::vec2 scaled = place * glm::vec2(blocks.x, blocks.y) / float{kGroundTextureTexels};
    const Tile cell{static_cast<int>(std::floor(scaled.x)), static_cast<int>(std::floor(scaled.y))};
    for (const Tile near : TileRect::around(cell, 1)) {
      Random own = Random{7}.at((near.x + blocks.x) % blocks.x, (near.y + blocks.y) % blocks.y);
      const glm::vec3 chance = jitter(own, 0.42F);
      const glm::vec2 out = scaled - glm::vec2(near.x, near.y) - 0.5F - glm::vec2(chance);
      const float apart = 0.5F * (glm::length(out) + std::max(std::abs(out.x), std::abs(out.y)));
      second = std::min(second, std::max(first, apart));
      if (apart < first) {
        first = apart;
        tone = chance.z + 0.7F * out.y + out.x * own.uniform(-0.5F, 0.5F);
      }
    }
  }

  float first = 9;
  float second = 9;
  float tone = 0;  ///< From about -1 to 1: each block's own, and lighter towards its top.
};

SoilCanvas paint_crag() {
  SoilCanvas canvas(GroundLayer::kRock, 0x96958b, 0xa19e91, 0.5F);
  for (const Tile texel : canvas.texels.bounds()) {
    // The beds are folded, or their joints would line up like paving.
    const glm::vec2 turns = glm::vec2(texel.x, texel.y) * (kTurn / kGroundTextureTexels);
    const glm::vec2 fold(9 * std::sin(2 * turns.y + 1) + 4 * std::sin(5 * turns.y + turns.x),
                         11 * std::sin(turns.x) + 4 * std::sin(3 * turns.x - turns.y));
    const glm::vec2 place = glm::mod(glm::vec2(texel.x, texel.y) + fold + canvas.noise(texel, 4),
                                     float{kGroundTextureTexels});
    const NearestBlocks large(place, {3, 7});
    const NearestBlocks small(place, {7, 19});
    const float crack = 1 - glm::smoothstep(0.0F, 0.06F, large.second - large.first);
    const float openness = glm::smoothstep(-0.4F, 0.3F, small.tone);
    const float tone = 1 + 0.17F * large.tone + 0.12F * small.tone - 0.34F * crack * openness;
    canvas.texels[texel] = {Colour(canvas.texels[texel]) * tone,
                            0.6F + 0.35F * large.tone + 0.2F * small.tone - 0.3F * crack};
  }
  canvas.strew(150, {1.5F, 1.2F}, {4, 3}, {0xa5a58c, 0x7f8a6c}, {0.55F, 0.8F}, 0);
  return canvas;
}

SoilCanvas paint_dirt() {
  SoilCanvas canvas(GroundLayer::kDirt, 0xa69468, 0xb19d71, 0.35F);
  canvas.strew(130, {8, 5}, {26, 12}, {0xa29066, 0xb5a275, 0xac996b}, {0.35F, 0.5F}, 0.03F);
  canvas.strew(170, {1.3F, 1.2F}, {4, 3}, {0xc0ae88, 0x97866a, 0xb3a485}, {0.5F, 0.65F}, 0.3F);
  return canvas;
}

SoilCanvas paint_gravel() {
  SoilCanvas canvas(GroundLayer::kGravel, 0x7d7660, 0x8f876c, 0.2F);
  const auto colours = {0xa7a08bU, 0x96948aU, 0xb3a587U, 0x8a8b83U, 0xb8b19cU};
  canvas.strew(2200, {2, 1.8F}, {5.5F, 4}, colours, {0.2F, 0.4F}, 0.35F);
  canvas.strew(110, {6, 4.5F}, {13, 9}, colours, {0.45F, 0.55F}, 0.45F);
  return canvas;
}

SoilCanvas paint_mud() {
  SoilCanvas canvas(GroundLayer::kMud, 0x76734f, 0x807b57, 0.3F);
  canvas.strew(150, {9, 5}, {28, 12}, {0x88815d, 0x6f6f51, 0x767d50}, {0.3F, 0.5F}, 0.1F);
  canvas.strew(60, {4, 0.9F}, {10, 1.2F}, {0x8d8455, 0x5d6a3e}, {0.55F, 0.7F}, 0);
  return canvas;
}

SoilCanvas paint_needle_bed() {
  SoilCanvas canvas(GroundLayer::kNeedles, 0x58543a, 0x645d3f, 0.25F);
  canvas.strew(4200, {4, 0.8F}, {8, 1}, {0x7d6e48, 0x736f49, 0x676a43, 0x88784f}, {0.3F, 0.75F}, 0);
  canvas.strew(22, {3.5F, 2}, {5.5F, 3}, {0x5a4230}, {0.75F, 0.8F}, 0.3F);
  return canvas;
}

}  // namespace

Grid<glm::vec4> paint_ground_layer(GroundLayer layer) {
  constexpr std::array kPainters{paint_sward, paint_litter, paint_mossy_ground, paint_crag,
                                 paint_dirt,  paint_gravel, paint_mud,          paint_needle_bed};
  static_assert(kPainters.size() == kGroundLayers);
  return kPainters.at(static_cast<std::size_t>(layer))().texels;
}

}  // namespace inglewold
