#include "render/probe_textures.hpp"

#include <glm/ext/vector_uint4_sized.hpp>

#include <cstddef>
#include <vector>

namespace inglewold {
namespace {

constexpr int kProbeGroundDepth = 2;
constexpr int kProbeLightDepth = 3 * kProbeLayers;
constexpr std::size_t kTexelsInAProbeLayer = std::size_t{kProbeTexelsAcross} * kProbeTexelsAcross;

/// For the texture that is selected. It wraps round, as any does by default.
void clear_probe_texture(GLenum target, GLint stored_as, int depth) {
  const std::vector<glm::vec4> zeros(kTexelsInAProbeLayer * depth, glm::vec4(0));
  glTexImage3D(target, 0, stored_as, kProbeTexelsAcross, kProbeTexelsAcross, depth, 0, GL_RGBA,
               GL_FLOAT, zeros.data());
  glTexParameteri(target, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
  glTexParameteri(target, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
}

void store_probe_block(GLenum target, Tile chunk, int depth, const void* texels) {
  const Tile corner = wrapped_into(chunk, kProbeBlocksAcross) * kChunkTiles;
  glTexSubImage3D(target, 0, corner.x, corner.y, 0, kChunkTiles, kChunkTiles, depth, GL_RGBA,
                  GL_FLOAT, texels);
}

}  // namespace

ProbeTextures::ProbeTextures() {
  select_texture(ground_, TextureUnit::kProbeGround, GL_TEXTURE_2D_ARRAY);
  clear_probe_texture(GL_TEXTURE_2D_ARRAY, GL_RGBA32F, kProbeGroundDepth);
  select_texture(light_, TextureUnit::kProbeLight, GL_TEXTURE_3D);
  clear_probe_texture(GL_TEXTURE_3D, GL_RGBA16F, kProbeLightDepth);
}

void ProbeTextures::store(const Frame& frame) {
  select_texture(ground_, TextureUnit::kProbeGround, GL_TEXTURE_2D_ARRAY);
  for (const auto& [chunk, texels] : frame.probes.uploads) {
    store_probe_block(GL_TEXTURE_2D_ARRAY, chunk, 1, texels->ground.data());
  }
  if (frame.probes.far_ground != nullptr) {
    glTexSubImage3D(GL_TEXTURE_2D_ARRAY, 0, 0, 0, 1, kProbeTexelsAcross, kProbeTexelsAcross, 1,
                    GL_RGBA, GL_FLOAT, frame.probes.far_ground->data());
  }
  select_texture(light_, TextureUnit::kProbeLight, GL_TEXTURE_3D);
  for (const auto& [chunk, texels] : frame.probes.uploads) {
    store_probe_block(GL_TEXTURE_3D, chunk, kProbeLightDepth, texels->light.data());
  }
}

std::int64_t ProbeTextures::texture_bytes() {
  return kTexelsInAProbeLayer *
         (kProbeGroundDepth * sizeof(glm::vec4) + kProbeLightDepth * sizeof(glm::u16vec4));
}

}  // namespace inglewold
