#include "render/model_pass.hpp"

#include <algorithm>

#include "perf/memory.hpp"
#include "render/shaders.hpp"

namespace inglewold {
namespace {

Program load_model_program(const std::string& defines) {
  return load_program({{"model.vert"}, "model.frag"}, defines);
}

std::string shadow_define(const Quality& quality) {
  return quality.shadows_per_pixel ? "#define SHADOWS_PER_PIXEL\n" : "";
}

/// OpenGL 3.3 cannot start a draw at a later instance, so the attributes are pointed there instead.
void point_at_instance(std::size_t first) {
  const std::size_t start = first * sizeof(Instance);
  set_attributes({{4, 4, GL_FLOAT, start},
                  {5, 4, GL_FLOAT, start + sizeof(glm::vec4)},
                  {6, 4, GL_FLOAT, start + 2 * sizeof(glm::vec4)},
                  {7, 4, GL_FLOAT, start + offsetof(Instance, limb_angles)},
                  {8, 4, GL_UNSIGNED_BYTE, start + offsetof(Instance, half_dye_and_lit)}},
                 sizeof(Instance), Rate::kPerInstance);
}

}  // namespace

ModelPass::ModelPass(const ModelLibrary& library, const Quality& quality)
    : rigid_(load_model_program(shadow_define(quality))),
      snowy_(load_model_program(shadow_define(quality) + kSnowyDefine)),
      posed_(load_model_program(shadow_define(quality) + "#define POSED\n")),
      depth_(load_model_program("#define DEPTH_ONLY\n")),
      ghost_(load_model_program("#define GHOST\n")) {
  Mesh all;
  for (const Mesh& mesh : library.meshes()) {
    const bool has_limbs = std::ranges::any_of(
        mesh.vertices, [](const Vertex& vertex) { return vertex.dye_glow_limb_pivot.z != 0; });
    ranges_.push_back({static_cast<MeshId>(ranges_.size()), all.indices.size(), mesh.indices.size(),
                       static_cast<GLint>(all.vertices.size()), has_limbs});
    all.vertices.insert(all.vertices.end(), mesh.vertices.begin(), mesh.vertices.end());
    all.indices.insert(all.indices.end(), mesh.indices.begin(), mesh.indices.end());
  }
  // Finer meshes are the nearer ones, so this is roughly front to back, which saves shading.
  std::ranges::sort(ranges_, std::greater{}, [](const MeshRange& range) {
    return std::tuple(range.has_limbs, range.indices, range.mesh);
  });

  glBindVertexArray(layout_.name());
  upload<std::uint32_t>(indices_, GL_ELEMENT_ARRAY_BUFFER, all.indices, GL_STATIC_DRAW);
  upload<Vertex>(vertices_, GL_ARRAY_BUFFER, all.vertices, GL_STATIC_DRAW);
  set_attributes({{0, 3, GL_FLOAT, offsetof(Vertex, position)},
                  {1, 4, GL_BYTE, offsetof(Vertex, normal_and_sway)},
                  {2, 4, GL_UNSIGNED_BYTE, offsetof(Vertex, colour_and_openness)},
                  {3, 4, GL_UNSIGNED_BYTE, offsetof(Vertex, dye_glow_limb_pivot)}},
                 sizeof(Vertex), Rate::kPerVertex);
}

void ModelPass::draw(const Frame& frame, DrawCounts& counts) {
  draw_with(frame.season.snow > 0 ? snowy_ : rigid_, posed_, frame.models, counts);
}

void ModelPass::draw_depth(const Batches& batches, DrawCounts& counts) {
  draw_with(depth_, depth_, batches, counts);
}

void ModelPass::draw_ghosts(const Batches& batches, const Colour& colour, DrawCounts& counts) {
  glUseProgram(ghost_.name());
  glUniform3fv(glGetUniformLocation(ghost_.name(), "ghost_colour"), 1, &colour.r);
  // Depth goes first, so that only the nearest surface shows and not the inside.
  glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
  draw_with(ghost_, ghost_, batches, counts);
  glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
  draw_with(ghost_, ghost_, batches, counts);
}

void ModelPass::draw_with(const Program& rigid, const Program& posed, const Batches& batches,
                          DrawCounts& counts) {
  staged_.clear();
  for (const MeshRange& range : ranges_) {
    staged_.insert(staged_.end(), batches[range.mesh].begin(), batches[range.mesh].end());
  }
  glBindVertexArray(layout_.name());
  upload<Instance>(instances_, GL_ARRAY_BUFFER, staged_, GL_STREAM_DRAW);

  std::size_t first = 0;
  for (const MeshRange& range : ranges_) {
    const std::size_t count = batches[range.mesh].size();
    if (count == 0) {
      continue;
    }
    glUseProgram((range.has_limbs ? posed : rigid).name());
    point_at_instance(first);
    const UncountedAllocations drivers_own;
    glDrawElementsInstancedBaseVertex(GL_TRIANGLES, static_cast<GLsizei>(range.indices),
                                      GL_UNSIGNED_INT,
                                      buffer_offset(range.first_index * sizeof(std::uint32_t)),
                                      static_cast<GLsizei>(count), range.first_vertex);
    counts.add(range.indices, count);
    first += count;
  }
}

}  // namespace inglewold
