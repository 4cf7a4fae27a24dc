#include "render/leaf_textures.hpp"

#include "art/leaf_atlas.hpp"
#include "art/leaf_mipmaps.hpp"
#include "art/surface_map.hpp"

namespace inglewold {
namespace {

/// Beyond this level, one card's leaves would bleed into the next.
constexpr int kCoarsestLeafLevel = 5;

// Each picture is made once, when a renderer first asks for it.

template <Foliage kFoliage>
const Image& leaf_colours() {
  static const Image kColours = paint_leaf_atlas(kFoliage);
  return kColours;
}

template <Foliage kFoliage>
const Image& leaf_surfaces() {
  static const Image kSurfaces =
      surface_map_by_shade(leaf_colours<kFoliage>(), {.steepness = 9, .roughness = 0.66F});
  return kSurfaces;
}

Texture make_leaf_texture(TextureUnit unit, const Image& image) {
  Texture atlas = make_texture(unit, image.size(), {GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE, GL_LINEAR},
                               image.cells().data());
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, kCoarsestLeafLevel);
  add_mipmaps();
  return atlas;
}

}  // namespace

Texture make_leaf_colours(const LookFeatures& features) {
  if (!features.lifelike_foliage) {
    return make_leaf_texture(TextureUnit::kLeafAtlas, leaf_colours<Foliage::kPainted>());
  }
  const Image& colours = leaf_colours<Foliage::kLifelike>();
  static const std::vector<Image> kMipmaps = leaf_mipmaps_of(colours, kCoarsestLeafLevel);
  Texture atlas = make_leaf_texture(TextureUnit::kLeafAtlas, colours);
  for (GLint level = 1; const Image& mipmap : kMipmaps) {
    glTexSubImage2D(GL_TEXTURE_2D, level++, 0, 0, mipmap.size().x, mipmap.size().y, GL_RGBA,
                    GL_UNSIGNED_BYTE, mipmap.cells().data());
  }
  return atlas;
}

Texture make_leaf_surfaces(const LookFeatures& features) {
  return make_leaf_texture(TextureUnit::kLeafSurfaces, features.lifelike_foliage
                                                           ? leaf_surfaces<Foliage::kLifelike>()
                                                           : leaf_surfaces<Foliage::kPainted>());
}

}  // namespace inglewold
