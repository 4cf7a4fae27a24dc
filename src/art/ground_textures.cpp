#include "art/ground_textures.hpp"

#include <algorithm>
#include <atomic>
#include <list>

#include "art/ground_painting.hpp"
#include "art/ground_photographs.hpp"

namespace inglewold {
namespace {

GroundTexture texture_from(Grid<glm::vec4> texels) {
  GroundTexture texture;
  while (texels.size().x > 0) {
    Image& level = texture.levels.emplace_back(texels.size());
    std::ranges::transform(texels.cells(), level.cells().begin(), to_bytes);
    texture.mean = texels[{}];
    Grid<glm::vec4> halved({texels.size().x / 2, texels.size().y / 2}, glm::vec4(0));
    for (const Tile texel : TileRect{{}, halved.size() * 2}) {
      halved[{texel.x / 2, texel.y / 2}] += texels[texel] / 4.0F;
    }
    texels = std::move(halved);
  }
  return texture;
}

using GroundTextures = std::array<GroundTexture, kGroundLayers>;

const GroundTextures& painted_ground() {
  static const GroundTextures kTextures = [] {
    GroundTextures textures{};
    for (int layer = 0; layer < kGroundLayers; ++layer) {
      textures[layer] = texture_from(paint_ground_layer(static_cast<GroundLayer>(layer)));
    }
    return textures;
  }();
  return kTextures;
}

/// Null while no layer is a photograph.
std::atomic<const GroundTextures*> photographed_ground{nullptr};

}  // namespace

const GroundTextures& ground_textures() {
  const GroundTextures* photographed = photographed_ground.load();
  return photographed != nullptr ? *photographed : painted_ground();
}

void use_ground_photographs(const GroundPhotographs& files) {
  if (files == GroundPhotographs{}) {
    photographed_ground = nullptr;
    return;
  }
  // Each set is kept, for a thread that is still painting from it.
  static std::list<std::pair<GroundPhotographs, GroundTextures>> sets;
  auto set = std::ranges::find_if(sets, [&](const auto& made) { return made.first == files; });
  if (set == sets.end()) {
    GroundTextures textures = painted_ground();
    for (int layer = 0; layer < kGroundLayers; ++layer) {
      if (!files[layer].empty()) {
        textures[layer] = texture_from(read_ground_photograph(files[layer]));
      }
    }
    set = sets.emplace(sets.end(), files, std::move(textures));
  }
  photographed_ground = &set->second;
}

}  // namespace inglewold
