#include "art/surface_map.hpp"

#include <glm/geometric.hpp>

#include <algorithm>

namespace inglewold {
namespace {

template <class HeightOf>
Grid<float> heights_in(const Image& picture, HeightOf height_of) {
  Grid<float> heights(picture.size());
  std::ranges::transform(picture.cells(), heights.cells().begin(),
                         [&](glm::u8vec4 texel) { return height_of(from_bytes(texel)); });
  return heights;
}

}  // namespace

Image surface_map_of(const Grid<float>& heights, const SurfaceRelief& relief) {
  constexpr int kHollowTexels = 3;
  constexpr float kShadeOfASlope = 0.5F;
  const Tile size = heights.size();
  Image map(size);
  for (const Tile texel : map.bounds()) {
    const auto beside = [&](int right, int down) {
      return heights[{(texel.x + right + size.x) % size.x, (texel.y + down + size.y) % size.y}];
    };
    const glm::vec2 downhill(beside(-1, 0) - beside(1, 0), beside(0, -1) - beside(0, 1));
    const glm::vec3 normal = glm::normalize(glm::vec3(downhill * (relief.steepness / 2), 1));
    const float around = (beside(-kHollowTexels, 0) + beside(kHollowTexels, 0) +
                          beside(0, -kHollowTexels) + beside(0, kHollowTexels)) /
                         4;
    const float sunk =
        glm::clamp((around - heights[texel]) * relief.steepness * kShadeOfASlope, 0.0F, 0.75F);
    map[texel] = to_bytes(
        {0.5F + 0.5F * glm::vec2(normal), glm::mix(relief.roughness, 1.0F, sunk), 1 - sunk});
  }
  return map;
}

Image surface_map_by_alpha(const Image& picture, const SurfaceRelief& relief) {
  return surface_map_of(heights_in(picture, [](const glm::vec4& texel) { return texel.a; }),
                        relief);
}

Image surface_map_by_shade(const Image& picture, const SurfaceRelief& relief) {
  return surface_map_of(heights_in(picture, [](const glm::vec4& texel) { return texel.g; }),
                        relief);
}

}  // namespace inglewold
