#include "render/mesh_drawing.hpp"

#include "art/mesh.hpp"
#include "frame/frame.hpp"

namespace inglewold {

void point_at_vertices() {
  set_attributes({{0, 3, GL_FLOAT, offsetof(Vertex, position)},
                  {1, 4, GL_BYTE, offsetof(Vertex, normal_and_sway)},
                  {2, 4, GL_UNSIGNED_BYTE, offsetof(Vertex, colour_and_openness)},
                  {3, 4, GL_UNSIGNED_BYTE, offsetof(Vertex, dye_glow_limb_pivot)}},
                 sizeof(Vertex), Rate::kPerVertex);
}

void point_at_instance(std::size_t first) {
  const std::size_t start = first * sizeof(Instance);
  set_attributes({{4, 4, GL_FLOAT, start},
                  {5, 4, GL_FLOAT, start + sizeof(glm::vec4)},
                  {6, 4, GL_FLOAT, start + 2 * sizeof(glm::vec4)},
                  {7, 4, GL_FLOAT, start + offsetof(Instance, limb_angles)},
                  {8, 4, GL_UNSIGNED_BYTE, start + offsetof(Instance, half_dye_and_lit)},
                  {10, 4, GL_UNSIGNED_BYTE, start + offsetof(Instance, ground_and_give)}},
                 sizeof(Instance), Rate::kPerInstance);
}

void aim_at_cascade(const Program& program, int cascade) {
  glUseProgram(program.name());
  glUniform1i(glGetUniformLocation(program.name(), "cascade_number"), cascade);
}

}  // namespace inglewold
