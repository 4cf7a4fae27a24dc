#include "render/ground_pass.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <initializer_list>
#include <iterator>
#include <string>

#include "art/ground_textures.hpp"
#include "art/image.hpp"
#include "art/surface_map.hpp"
#include "perf/memory.hpp"
#include "render/shaders.hpp"

namespace inglewold {
namespace {

constexpr std::size_t kSurfaceIndices = std::size_t{6} * kPageQuads * kPageQuads;
constexpr Tile kAtlasSize{kPagesAcrossAtlas, kPagesAcrossAtlas};

constexpr int kTexelsPerPoint = sizeof(PagePoint) / sizeof(glm::vec4);
constexpr Tile kPointTexels{kTexelsPerPoint * kPagePoints, kPagePoints};
constexpr std::array kWeightUnits{TextureUnit::kGroundWeights, TextureUnit::kMoreGroundWeights};

Texture make_page_atlas(TextureUnit unit) {
  return make_texture(unit, kAtlasSize * kPageTexels,
                      {GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE, GL_LINEAR}, nullptr);
}

/// In the order of GroundLayer. Any smoother, and a shore would glare under a low sun.
constexpr std::array<SurfaceRelief, kGroundLayers> kLayerReliefs{{{2, 0.9F},
                                                                  {2.5F, 0.7F},
                                                                  {2.5F, 1},
                                                                  {6, 0.6F},
                                                                  {2.5F, 0.92F},
                                                                  {3.5F, 0.62F},
                                                                  {2, 0.68F},
                                                                  {2, 0.85F}}};

template <class ImageOf>
void store_layers(const Texture& textures, TextureUnit unit, ImageOf image_of) {
  std::vector<glm::u8vec4> texels;
  for (std::size_t layer = 0; layer < kGroundLayers; ++layer) {
    std::ranges::copy(image_of(layer).cells(), std::back_inserter(texels));
  }
  select_texture(textures, unit, GL_TEXTURE_2D_ARRAY);
  glTexImage3D(GL_TEXTURE_2D_ARRAY, 0, GL_RGBA8, kGroundTextureTexels, kGroundTextureTexels,
               kGroundLayers, 0, GL_RGBA, GL_UNSIGNED_BYTE, texels.data());
  glGenerateMipmap(GL_TEXTURE_2D_ARRAY);
  glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
}

Image colours_of_a_layer(std::size_t layer) {
  return ground_textures()[layer].levels.front();
}

Image surface_of_a_layer(std::size_t layer) {
  return surface_map_by_alpha(colours_of_a_layer(layer), kLayerReliefs[layer]);
}

std::string layer_defines() {
  std::string means;
  for (const GroundTexture& layer : ground_textures()) {
    means += fmt::format("{}vec3({:f}, {:f}, {:f})", means.empty() ? "" : ", ", layer.mean.r,
                         layer.mean.g, layer.mean.b);
  }
  return fmt::format(
      "#define LAYER_MEANS {}\n#define ROCK_LAYER {}\n#define SOIL_TEXTURE_M {:f}\n"
      "#define ROCK_TEXTURE_M {:f}\n",
      means, static_cast<int>(GroundLayer::kRock), kSoilTextureM, kRockTextureM);
}

Program load_patch_program(const Quality& quality, const char* vertex,
                           std::initializer_list<const char*> fragment, bool snowy) {
  return load_program(
      {{"patch.glsl", vertex}, fragment}, quality,
      fmt::format("#define PAGES_ACROSS {}\n#define PAGE_QUADS {}\n#define PAGE_TEXELS {}\n",
                  kPagesAcrossAtlas, kPageQuads, kPageTexels) +
          layer_defines() + (snowy ? kSnowyDefine : ""));
}

Program load_water_program(const Quality& quality, bool icy) {
  return quality.features.physical_water
             ? load_patch_program(quality, "water.vert",
                                  {"water.glsl", "depth.glsl", "water_physical.frag"}, icy)
             : load_patch_program(quality, "water.vert", {"water.glsl", "water_painted.frag"}, icy);
}

/// The surface, and then a skirt round it, which hides the cracks beside a coarser patch.
struct PatchGrid {
  std::vector<glm::vec3> points;
  std::vector<std::uint32_t> indices;

  /// With every `stride`th point.
  void add(int stride) {
    const int quads = kPageQuads / stride;
    const auto index_of = [quads, first = points.size()](Tile point) {
      return static_cast<std::uint32_t>(first + point.y * (quads + 1) + point.x);
    };
    for (const Tile point : TileRect{{}, {quads + 1, quads + 1}}) {
      points.emplace_back(point.x * stride, point.y * stride, 0);
    }
    for (const Tile quad : TileRect{{}, {quads, quads}}) {
      add_quad(index_of(quad), index_of(quad + Tile{0, 1}), index_of(quad + Tile{1, 1}),
               index_of(quad + Tile{1, 0}));
    }
    Tile point;
    points.emplace_back(0, 0, 1);
    for (const Tile step : kSideSteps) {
      for (int i = 0; i < quads; ++i, point = point + step) {
        const auto hem = static_cast<std::uint32_t>(points.size());
        points.emplace_back((point.x + step.x) * stride, (point.y + step.y) * stride, 1);
        add_quad(index_of(point), index_of(point + step), hem, hem - 1);
      }
    }
  }

  void add_quad(std::uint32_t a, std::uint32_t b, std::uint32_t c, std::uint32_t d) {
    indices.insert(indices.end(), {a, b, c, a, c, d});
  }
};

}  // namespace

GroundPass::GroundPass(const Quality& quality)
    : ground_(load_patch_program(quality, "ground.vert", {"layers.glsl", "ground.frag"}, false)),
      snowy_ground_(load_patch_program(quality, "ground.vert",
                                       {"layers.glsl", "snow.glsl", "ground.frag"}, true)),
      water_(load_water_program(quality, false)),
      icy_water_(load_water_program(quality, true)),
      points_(make_texture(TextureUnit::kGroundPoints, kPointTexels * kPagesAcrossAtlas,
                           {GL_RGBA32F, GL_RGBA, GL_FLOAT, GL_NEAREST}, nullptr)),
      colours_(make_page_atlas(TextureUnit::kGroundColours)) {
  if (quality.light_per_pixel) {
    std::ranges::transform(kWeightUnits, std::back_inserter(weights_), make_page_atlas);
    store_layers(layer_textures_, TextureUnit::kGroundTextures, colours_of_a_layer);
  }
  if (quality.features.material_maps) {
    store_layers(layer_surfaces_.emplace(), TextureUnit::kGroundSurfaces, surface_of_a_layer);
  }
  PatchGrid grid;
  grid.add(1);
  fine_ = {0, grid.indices.size()};
  grid.add(2);
  coarse_ = {fine_.count, grid.indices.size() - fine_.count};
  glBindVertexArray(layout_.name());
  upload<std::uint32_t>(indices_, GL_ELEMENT_ARRAY_BUFFER, grid.indices, GL_STATIC_DRAW);
  upload<glm::vec3>(vertices_, GL_ARRAY_BUFFER, grid.points, GL_STATIC_DRAW);
  set_attributes({{0, 3, GL_FLOAT, 0}}, sizeof(glm::vec3), Rate::kPerVertex);
  glBindBuffer(GL_ARRAY_BUFFER, patches_.name());
  set_attributes({{1, 4, GL_FLOAT, 0}}, sizeof(GroundPatch), Rate::kPerInstance);
}

void GroundPass::store(std::span<const PageUpload> uploads) {
  for (const PageUpload& page : uploads) {
    const auto write = [&](Tile size, GLenum type, const void* pixels) {
      glTexSubImage2D(GL_TEXTURE_2D, 0, page.page % kPagesAcrossAtlas * size.x,
                      page.page / kPagesAcrossAtlas * size.y, size.x, size.y, GL_RGBA, type,
                      pixels);
    };
    select_texture(points_, TextureUnit::kGroundPoints);
    write(kPointTexels, GL_FLOAT, page.baked->points.cells().data());
    select_texture(colours_, TextureUnit::kGroundColours);
    write(page.baked->colours.size(), GL_UNSIGNED_BYTE, page.baked->colours.cells().data());
    for (std::size_t half = 0; half < weights_.size(); ++half) {
      select_texture(weights_[half], kWeightUnits[half]);
      write(page.baked->colours.size(), GL_UNSIGNED_BYTE, page.baked->weights[half].cells().data());
    }
  }
}

void GroundPass::draw_ground(const Frame& frame, DrawCounts& counts) {
  const Program& program = frame.season.snow > 0 ? snowy_ground_ : ground_;
  draw(program, frame.ground, fine_, counts);
  draw(program, frame.coarse_ground, coarse_, counts);
}

void GroundPass::draw_water(const Frame& frame, DrawCounts& counts) {
  // The shader clips the sheet at the shore.
  glEnable(GL_CLIP_DISTANCE0);
  draw(frame.season.snow > 0 ? icy_water_ : water_, frame.water, {0, kSurfaceIndices}, counts);
  glDisable(GL_CLIP_DISTANCE0);
}

std::int64_t GroundPass::texture_bytes() const {
  constexpr int kLayerBytes = 4 * kGroundLayers * kGroundTextureTexels * kGroundTextureTexels;
  return bytes_of_texture(points_, TextureUnit::kGroundPoints) +
         bytes_of_texture(colours_, TextureUnit::kGroundColours) * (1 + std::ssize(weights_)) +
         (weights_.empty() ? 0 : kLayerBytes) + (layer_surfaces_ ? kLayerBytes : 0);
}

void GroundPass::draw(const Program& program, std::span<const GroundPatch> patches,
                      IndexRange indices, DrawCounts& counts) {
  if (patches.empty()) {
    return;
  }
  select_texture(points_, TextureUnit::kGroundPoints);
  select_texture(colours_, TextureUnit::kGroundColours);
  for (std::size_t half = 0; half < weights_.size(); ++half) {
    select_texture(weights_[half], kWeightUnits[half]);
  }
  select_texture(layer_textures_, TextureUnit::kGroundTextures, GL_TEXTURE_2D_ARRAY);
  if (layer_surfaces_) {
    select_texture(*layer_surfaces_, TextureUnit::kGroundSurfaces, GL_TEXTURE_2D_ARRAY);
  }
  glUseProgram(program.name());
  glBindVertexArray(layout_.name());
  upload(patches_, GL_ARRAY_BUFFER, patches, GL_STREAM_DRAW);
  const UncountedAllocations drivers_own;
  glDrawElementsInstanced(GL_TRIANGLES, static_cast<GLsizei>(indices.count), GL_UNSIGNED_INT,
                          buffer_offset(indices.first * sizeof(std::uint32_t)),
                          static_cast<GLsizei>(patches.size()));
  counts.add(indices.count, patches.size());
}

}  // namespace inglewold
