#include "render/imported_pass.hpp"

#include <algorithm>
#include <array>
#include <iterator>
#include <string_view>

#include "art/image.hpp"
#include "art/mesh.hpp"
#include "perf/memory.hpp"
#include "render/mesh_drawing.hpp"
#include "render/shaders.hpp"

namespace inglewold {
namespace {

Program load_imported_program(const Quality& quality, std::string_view defines) {
  return load_program(
      {{"imported.glsl", "model.glsl", "imported.vert"},
       {"imported.glsl", "model.glsl", "cards.glsl", "relief.glsl", "imported.frag"}},
      quality, defines);
}

Texture make_decal_texture(const imported::Decal& decal) {
  constexpr std::array<GLint, 3> kWraps{GL_REPEAT, GL_CLAMP_TO_EDGE, GL_MIRRORED_REPEAT};
  const Image white({1, 1}, glm::u8vec4(UINT8_MAX));
  const Image& image = decal.image == nullptr ? white : *decal.image;
  Texture texture =
      make_texture(TextureUnit::kImportedColours, image.size(),
                   {GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE, decal.blocky ? GL_NEAREST : GL_LINEAR,
                    kWraps.at(static_cast<std::size_t>(decal.across))},
                   image.cells().data());
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T,
                  kWraps.at(static_cast<std::size_t>(decal.down)));
  add_mipmaps();
  return texture;
}

}  // namespace

std::optional<MeshId> first_imported_mesh(const ModelLibrary& library) {
  const std::vector<Mesh>& meshes = library.meshes();
  const auto found =
      std::ranges::find_if(meshes, [](const Mesh& mesh) { return mesh.coating != nullptr; });
  return found == meshes.end() ? std::nullopt
                               : std::optional(static_cast<MeshId>(found - meshes.begin()));
}

ImportedPass::ImportedPass(const ModelLibrary& library, const Quality& quality)
    : solid_(load_imported_program(quality, "")),
      fading_(load_imported_program(quality, "#define FADING\n")),
      depth_(load_imported_program(quality, "#define DEPTH_ONLY\n")),
      ghost_(load_imported_program(quality, "#define GHOST\n")) {
  Mesh all;
  std::vector<glm::vec4> on_decals;
  for (MeshId id = 0; id < std::ssize(library.meshes()); ++id) {
    const Mesh& mesh = library.meshes()[id];
    if (mesh.coating == nullptr) {
      continue;
    }
    meshes_.push_back({id, static_cast<GLint>(all.vertices.size())});
    std::size_t first = all.indices.size();
    for (const auto& [coat, indices] : mesh.coating->runs) {
      const imported::Decal surfaces =
          quality.features.material_maps ? coat.surfaces : imported::Decal{};
      meshes_.back().runs.push_back({first, indices, texture_for(coat.colours),
                                     texture_for(coat.glows), texture_for(surfaces), coat.cut_below,
                                     coat.two_sided, surfaces.image != nullptr});
      first += indices;
    }
    all.vertices.insert(all.vertices.end(), mesh.vertices.begin(), mesh.vertices.end());
    all.indices.insert(all.indices.end(), mesh.indices.begin(), mesh.indices.end());
    on_decals.insert(on_decals.end(), mesh.coating->on_decals.begin(),
                     mesh.coating->on_decals.end());
  }

  glBindVertexArray(layout_.name());
  upload<std::uint32_t>(indices_, GL_ELEMENT_ARRAY_BUFFER, all.indices, GL_STATIC_DRAW);
  upload<Vertex>(vertices_, GL_ARRAY_BUFFER, all.vertices, GL_STATIC_DRAW);
  point_at_vertices();
  upload<glm::vec4>(on_decals_, GL_ARRAY_BUFFER, on_decals, GL_STATIC_DRAW);
  set_attributes({{9, 4, GL_FLOAT, 0}}, sizeof(glm::vec4), Rate::kPerVertex);
  glBindBuffer(GL_ARRAY_BUFFER, instances_.name());
  point_at_instance(0);
}

std::size_t ImportedPass::texture_for(const imported::Decal& decal) {
  const std::size_t place =
      std::ranges::find(textures_, decal, &DecalTexture::decal) - textures_.begin();
  if (place == textures_.size()) {
    textures_.push_back({decal, make_decal_texture(decal)});
  }
  return place;
}

void ImportedPass::draw(const Frame& frame, DrawCounts& counts) {
  draw_with(solid_, frame.models, counts);
  draw_with(fading_, frame.fading, counts);
}

void ImportedPass::draw_depth(const Batches& batches, int cascade, DrawCounts& counts) {
  aim_at_cascade(depth_, cascade);
  draw_with(depth_, batches, counts);
}

void ImportedPass::draw_ghosts(const Batches& batches, const Colour& colour, DrawCounts& counts) {
  draw_as_ghosts(ghost_, colour, [&] { draw_with(ghost_, batches, counts); });
}

std::int64_t ImportedPass::texture_bytes() const {
  std::int64_t bytes = 0;
  for (const DecalTexture& made : textures_) {
    bytes += bytes_of_texture(made.texture, TextureUnit::kImportedColours);
  }
  return bytes;
}

void ImportedPass::draw_with(const Program& program, const Batches& batches, DrawCounts& counts) {
  const UncountedAllocations drivers_own;
  glUseProgram(program.name());
  glBindVertexArray(layout_.name());
  const GLint cut_below = glGetUniformLocation(program.name(), "cut_below");
  const GLint two_sided = glGetUniformLocation(program.name(), "two_sided");
  const GLint has_surfaces = glGetUniformLocation(program.name(), "has_surfaces");
  for (const CoatedMesh& mesh : meshes_) {
    const std::vector<Instance>& batch = batches[mesh.id];
    if (batch.empty()) {
      continue;
    }
    upload<Instance>(instances_, GL_ARRAY_BUFFER, batch, GL_STREAM_DRAW);
    for (const CoatRun& run : mesh.runs) {
      select_texture(textures_[run.colours].texture, TextureUnit::kImportedColours);
      select_texture(textures_[run.glows].texture, TextureUnit::kImportedGlows);
      select_texture(textures_[run.surfaces].texture, TextureUnit::kImportedSurfaces);
      glUniform1i(has_surfaces, run.has_surfaces ? 1 : 0);
      glUniform1f(cut_below, run.cut_below);
      glUniform1i(two_sided, run.two_sided ? 1 : 0);
      (run.two_sided ? glDisable : glEnable)(GL_CULL_FACE);
      glDrawElementsInstancedBaseVertex(GL_TRIANGLES, static_cast<GLsizei>(run.indices),
                                        GL_UNSIGNED_INT,
                                        buffer_offset(run.first_index * sizeof(std::uint32_t)),
                                        static_cast<GLsizei>(batch.size()), mesh.first_vertex);
      counts.add(run.indices, batch.size());
    }
  }
  glEnable(GL_CULL_FACE);
}

}  // namespace inglewold
