#include "art/leaf_mipmaps.hpp"

#include <algorithm>
#include <cmath>

#include "art/leaf_atlas.hpp"

namespace inglewold {
namespace {

/// What is clear lends almost none of its colour.
Image halved_by_alpha(const Image& image) {
  Image half({image.size().x / 2, image.size().y / 2});
  for (const Tile texel : half.bounds()) {
    glm::uvec4 sum(0);
    for (const Tile corner : TileRect{{}, {2, 2}}) {
      const glm::uvec4 part(image[texel * 2 + corner]);
      sum += glm::uvec4(glm::uvec3(part), 1) * (part.a + 1);
    }
    half[texel] = glm::uvec4((glm::uvec3(sum) + sum.a / 2) / sum.a, sum.a / 4 - 1);
  }
  return half;
}

float share_covered_in(const Image& image, const TileRect& area) {
  float covered = 0;
  for (const Tile texel : area) {
    covered += from_bytes(image[texel]).a;
  }
  return covered / static_cast<float>(area.width() * area.height());
}

/// Keeps the most solid texels, until they cover that share.
void cut_out_to_cover(Image& image, const TileRect& area, float share) {
  constexpr float kSteepness = 1.5F;
  std::vector<float> alphas;
  for (const Tile texel : area) {
    alphas.push_back(from_bytes(image[texel]).a);
  }
  const auto faintest = alphas.begin() + std::lround(share * static_cast<float>(alphas.size() - 1));
  std::ranges::nth_element(alphas, faintest, std::greater{});
  for (const Tile texel : area) {
    const float solidity = from_bytes(image[texel]).a / std::max(0.01F, *faintest);
    image[texel].a = to_bytes(glm::vec4(kCutOutAlpha * std::pow(solidity, kSteepness))).a;
  }
}

}  // namespace

std::vector<Image> leaf_mipmaps_of(const Image& atlas, int count) {
  std::vector<Image> levels;
  levels.reserve(count);
  for (int level = 0; level < count; ++level) {
    levels.push_back(halved_by_alpha(level == 0 ? atlas : levels.back()));
  }
  for (int number = static_cast<int>(Motif::kStone) + 1; number < kMotifCount; ++number) {
    TileRect area = area_of_motif(static_cast<Motif>(number));
    const float share = share_covered_in(atlas, area);
    for (Image& level : levels) {
      area = {{area.low.x / 2, area.low.y / 2}, {area.high.x / 2, area.high.y / 2}};
      cut_out_to_cover(level, area, share);
    }
  }
  return levels;
}

}  // namespace inglewold
