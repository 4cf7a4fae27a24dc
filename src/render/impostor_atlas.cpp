#include "render/impostor_atlas.hpp"

#include <array>

#include "art/impostors.hpp"
#include "render/shaders.hpp"

namespace inglewold {
namespace {

Tile impostor_atlas_size(const ModelLibrary& library) {
  const Tile cells = impostor_atlas_cells(static_cast<int>(library.impostors().size()));
  return {cells.x * kImpostorTexels, cells.y * kImpostorTexels};
}

Texture make_impostor_texture(TextureUnit unit, Tile size) {
  /// At this level a tree is eight texels wide.
  constexpr int kCoarsestLevel = 4;
  Texture texture =
      make_texture(unit, size, {GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE, GL_LINEAR}, nullptr);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, kCoarsestLevel);
  return texture;
}

void take_impostor_pictures(const ModelLibrary& library,
                            const std::function<void(MeshId)>& draw_mesh) {
  const Program program = load_program(
      {{"impostor_bake.vert"}, {"cards.glsl", "impostor_bake.frag"}}, {}, "#define CARDS\n");
  for (const Impostor& impostor : library.impostors()) {
    glUniform4f(glGetUniformLocation(program.name(), "ball"), impostor.middle.x, impostor.middle.y,
                impostor.middle.z, impostor.radius_m);
    for (int view = 0; view < kImpostorViews; ++view) {
      glUniform1f(glGetUniformLocation(program.name(), "elevation"),
                  static_cast<float>(view) * kImpostorViewStep);
      glViewport((impostor.first_cell.x + view) * kImpostorTexels,
                 impostor.first_cell.y * kImpostorTexels, kImpostorTexels, kImpostorTexels);
      draw_mesh(impostor.subject);
    }
  }
}

}  // namespace

ImpostorAtlas::ImpostorAtlas(const ModelLibrary& library,
                             const std::function<void(MeshId)>& draw_mesh)
    : size_(impostor_atlas_size(library)),
      colours_(make_impostor_texture(TextureUnit::kImpostorColours, size_)),
      surfaces_(make_impostor_texture(TextureUnit::kImpostorSurfaces, size_)) {
  constexpr std::array<GLenum, 2> kBoth{GL_COLOR_ATTACHMENT0, GL_COLOR_ATTACHMENT1};
  const Framebuffer framebuffer;
  const Renderbuffer depth;
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer.name());
  glFramebufferTexture2D(GL_FRAMEBUFFER, kBoth[0], GL_TEXTURE_2D, colours_.name(), 0);
  glFramebufferTexture2D(GL_FRAMEBUFFER, kBoth[1], GL_TEXTURE_2D, surfaces_.name(), 0);
  glBindRenderbuffer(GL_RENDERBUFFER, depth.name());
  glRenderbufferStorage(GL_RENDERBUFFER, GL_DEPTH_COMPONENT24, size_.x, size_.y);
  glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER, depth.name());
  glDrawBuffers(kBoth.size(), kBoth.data());
  glClearColor(0, 0, 0, 0);
  glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
  glEnable(GL_DEPTH_TEST);
  glDisable(GL_CULL_FACE);
  take_impostor_pictures(library, draw_mesh);
  glBindFramebuffer(GL_FRAMEBUFFER, 0);
  select_texture(colours_, TextureUnit::kImpostorColours);
  add_mipmaps();
  select_texture(surfaces_, TextureUnit::kImpostorSurfaces);
  add_mipmaps();
}

void ImpostorAtlas::select() const {
  select_texture(colours_, TextureUnit::kImpostorColours);
  select_texture(surfaces_, TextureUnit::kImpostorSurfaces);
}

std::int64_t ImpostorAtlas::bytes() const {
  return bytes_of_texture(colours_, TextureUnit::kImpostorColours) +
         bytes_of_texture(surfaces_, TextureUnit::kImpostorSurfaces);
}

}  // namespace inglewold
