#include "art/surface_packing.hpp"

#include <algorithm>

#include "art/mesh.hpp"

namespace inglewold::imported {

Decal packed_surfaces(const SurfaceMaps& maps) {
  Decal packed = std::ranges::max(
      {maps.normals, maps.roughness, maps.occlusion}, {},
      [](const Decal& map) { return map.image == nullptr ? 0 : map.image->cells().size(); });
  if (packed.image == nullptr) {
    return {};
  }
  Image image(packed.image->size());
  const glm::vec2 size(image.size().x, image.size().y);
  for (const Tile texel : image.bounds()) {
    const glm::vec2 place = (glm::vec2(texel.x, texel.y) + 0.5F) / size;
    const glm::vec2 tilt = maps.normals.image == nullptr
                               ? glm::vec2(0)
                               : (glm::vec2(maps.normals.at(place)) - 0.5F) * maps.normal_scale;
    image[texel] = to_bytes({0.5F + tilt, maps.roughness.at(place).g * maps.roughness_factor,
                             glm::mix(1.0F, maps.occlusion.at(place).r, maps.occlusion_strength)});
  }
  packed.image = std::make_shared<const Image>(std::move(image));
  return packed;
}

}  // namespace inglewold::imported
