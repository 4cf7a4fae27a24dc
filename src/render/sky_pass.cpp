#include "render/sky_pass.hpp"

#include <fmt/core.h>

#include "art/clouds.hpp"
#include "art/image.hpp"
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

Texture make_sky_texture(TextureUnit unit, const SkyMap& sky) {
  Texture texture =
      make_texture(unit, sky.size(), {GL_RGB16F, GL_RGB, GL_FLOAT, GL_LINEAR}, sky.cells().data());
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_REPEAT);
  return texture;
}

}  // namespace

SkyPass::SkyPass(const Quality& quality)
    : kind_(quality.features.sky),
      program_(load_program(
          {{"sky.vert"}, {"sky.frag"}}, quality,
          fmt::format("#define SKY_COLUMNS {}\n#define SKY_ROWS {}\n", kSkyQuads.x, kSkyQuads.y))),
      clouds_(kind_ == SkyKind::kPainted ? make_cloud_texture(quality.cloud_texels)
                                         : make_sky_texture(TextureUnit::kClouds, SkyMap({1, 1}))),
      map_(make_sky_texture(TextureUnit::kSkyMap, light_.map())) {}

void SkyPass::follow(const Frame& frame) {
  select_texture(map_, TextureUnit::kSkyMap);
  if (light_.follow(frame, kind_)) {
    const SkyMap& map = light_.map();
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, map.size().x, map.size().y, GL_RGB, GL_FLOAT,
                    map.cells().data());
  }
  if (frame.optics.sky_image && frame.optics.sky_image != stored_image_) {
    stored_image_ = frame.optics.sky_image;
    clouds_ = make_sky_texture(TextureUnit::kClouds, *stored_image_);
  }
  select_texture(clouds_, TextureUnit::kClouds);
}

void SkyPass::draw(DrawCounts& counts) {
  constexpr int kVertices = 6 * kSkyQuads.x * kSkyQuads.y;
  select_texture(clouds_, TextureUnit::kClouds);
  glUseProgram(program_.name());
  draw_triangles(no_attributes_, kVertices, counts);
}

}  // namespace inglewold
