#include "render/sky_pass.hpp"

#include <fmt/core.h>

#include "art/clouds.hpp"
#include "perf/memory.hpp"
#include "render/shaders.hpp"

namespace inglewold {
namespace {

constexpr Tile kSkyQuads{24, 15};

Texture make_cloud_texture(int width) {
  const Image clouds = paint_cloud_panorama(width);
  Texture texture =
      make_texture(TextureUnit::kClouds, clouds.size(),
                   {GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE, GL_LINEAR}, clouds.cells().data());
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_REPEAT);
  return texture;
}

}  // namespace

SkyPass::SkyPass(const Quality& quality)
    : program_(load_program(
          {{"sky.vert"}, {"sky.frag"}}, quality,
          fmt::format("#define SKY_COLUMNS {}\n#define SKY_ROWS {}\n", kSkyQuads.x, kSkyQuads.y))),
      clouds_(make_cloud_texture(quality.cloud_texels)) {}

void SkyPass::draw(DrawCounts& counts) {
  constexpr int kVertices = 6 * kSkyQuads.x * kSkyQuads.y;
  select_texture(clouds_, TextureUnit::kClouds);
  glUseProgram(program_.name());
  glBindVertexArray(no_attributes_.name());
  const UncountedAllocations drivers_own;
  glDrawArrays(GL_TRIANGLES, 0, kVertices);
  counts.add(kVertices, 1);
}

}  // namespace inglewold
