#include "render/ground_pass.hpp"

#include <fmt/core.h>

#include "perf/memory.hpp"
#include "render/shaders.hpp"

namespace inglewold {
namespace {

constexpr std::size_t kSurfaceIndices = std::size_t{6} * kPageQuads * kPageQuads;
constexpr Tile kAtlasSize{kPagesAcrossAtlas, kPagesAcrossAtlas};

Program load_patch_program(const Quality& quality, const char* vertex, const char* fragment,
                           bool snowy) {
  return load_program(
      {{"patch.glsl", vertex}, {fragment}}, quality,
      fmt::format("#define PAGES_ACROSS {}\n#define PAGE_QUADS {}\n#define PAGE_TEXELS {}\n",
                  kPagesAcrossAtlas, kPageQuads, kPageTexels) +
          (snowy ? kSnowyDefine : ""));
}

/// The surface, and then a skirt round it, which hides the cracks beside a coarser patch.
struct PatchGrid {
  std::vector<glm::vec3> points;
  std::vector<std::uint32_t> indices;

  PatchGrid() {
    const auto index_of = [](Tile point) {
      return static_cast<std::uint32_t>(point.y * kPagePoints + point.x);
    };
    for (const Tile point : TileRect{{}, {kPagePoints, kPagePoints}}) {
      points.emplace_back(point.x, point.y, 0);
    }
    for (const Tile quad : TileRect{{}, {kPageQuads, kPageQuads}}) {
      add_quad(index_of(quad), index_of(quad + Tile{0, 1}), index_of(quad + Tile{1, 1}),
               index_of(quad + Tile{1, 0}));
    }
    Tile point;
    points.emplace_back(0, 0, 1);
    for (const Tile step : kSideSteps) {
      for (int i = 0; i < kPageQuads; ++i, point = point + step) {
        const auto hem = static_cast<std::uint32_t>(points.size());
        points.emplace_back(point.x + step.x, point.y + step.y, 1);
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
    : ground_(load_patch_program(quality, "ground.vert", "ground.frag", false)),
      snowy_ground_(load_patch_program(quality, "ground.vert", "ground.frag", true)),
      water_(load_patch_program(quality, "water.vert", "water.frag", false)),
      icy_water_(load_patch_program(quality, "water.vert", "water.frag", true)),
      points_(make_texture(TextureUnit::kGroundPoints, kAtlasSize * kPagePoints,
                           {GL_RGBA32F, GL_RGBA, GL_FLOAT, GL_NEAREST}, nullptr)),
      colours_(make_texture(TextureUnit::kGroundColours, kAtlasSize * kPageTexels,
                            {GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE, GL_LINEAR}, nullptr)) {
  const PatchGrid grid;
  indices_with_skirt_ = grid.indices.size();
  glBindVertexArray(layout_.name());
  upload<std::uint32_t>(indices_, GL_ELEMENT_ARRAY_BUFFER, grid.indices, GL_STATIC_DRAW);
  upload<glm::vec3>(vertices_, GL_ARRAY_BUFFER, grid.points, GL_STATIC_DRAW);
  set_attributes({{0, 3, GL_FLOAT, 0}}, sizeof(glm::vec3), Rate::kPerVertex);
  glBindBuffer(GL_ARRAY_BUFFER, patches_.name());
  set_attributes({{1, 4, GL_FLOAT, 0}}, sizeof(GroundPatch), Rate::kPerInstance);
}

void GroundPass::store(std::span<const PageUpload> uploads) {
  for (const PageUpload& page : uploads) {
    const auto write = [&](int side, GLenum type, const void* pixels) {
      glTexSubImage2D(GL_TEXTURE_2D, 0, page.page % kPagesAcrossAtlas * side,
                      page.page / kPagesAcrossAtlas * side, side, side, GL_RGBA, type, pixels);
    };
    select_texture(points_, TextureUnit::kGroundPoints);
    write(kPagePoints, GL_FLOAT, page.baked->points.cells().data());
    select_texture(colours_, TextureUnit::kGroundColours);
    write(kPageTexels, GL_UNSIGNED_BYTE, page.baked->colours.cells().data());
  }
}

void GroundPass::draw_ground(const Frame& frame, DrawCounts& counts) {
  draw(frame.season.snow > 0 ? snowy_ground_ : ground_, frame.ground, indices_with_skirt_, counts);
}

void GroundPass::draw_water(const Frame& frame, DrawCounts& counts) {
  // The shader clips the sheet at the shore.
  glEnable(GL_CLIP_DISTANCE0);
  draw(frame.season.snow > 0 ? icy_water_ : water_, frame.water, kSurfaceIndices, counts);
  glDisable(GL_CLIP_DISTANCE0);
}

std::int64_t GroundPass::texture_bytes() const {
  return bytes_of_texture(points_, TextureUnit::kGroundPoints) +
         bytes_of_texture(colours_, TextureUnit::kGroundColours);
}

void GroundPass::draw(const Program& program, std::span<const GroundPatch> patches,
                      std::size_t indices, DrawCounts& counts) {
  if (patches.empty()) {
    return;
  }
  select_texture(points_, TextureUnit::kGroundPoints);
  select_texture(colours_, TextureUnit::kGroundColours);
  glUseProgram(program.name());
  glBindVertexArray(layout_.name());
  upload(patches_, GL_ARRAY_BUFFER, patches, GL_STREAM_DRAW);
  const UncountedAllocations drivers_own;
  glDrawElementsInstanced(GL_TRIANGLES, static_cast<GLsizei>(indices), GL_UNSIGNED_INT, nullptr,
                          static_cast<GLsizei>(patches.size()));
  counts.add(indices, patches.size());
}

}  // namespace inglewold
