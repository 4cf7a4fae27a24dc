#pragma once

#include <cstddef>

#include "art/colour.hpp"
#include "render/gl_objects.hpp"

// What ModelPass and ImportedPass do alike. model.vert and imported.vert number their attributes
// the same way, but for location 9, which each pass sets for itself.
namespace inglewold {

/// Points the bound vertex array at the Vertex records in the bound buffer.
void point_at_vertices();

/// Likewise for Instance records. OpenGL 3.3 cannot start a draw at a later instance, so the
/// attributes are pointed there instead.
void point_at_instance(std::size_t first);

/// Says which shadow map a program that draws only depth is for.
void aim_at_cascade(const Program& program, int cascade);

/// `draw` draws the meshes with that program, and is called twice.
template <class Draw>
void draw_as_ghosts(const Program& program, const Colour& colour, Draw draw) {
  glUseProgram(program.name());
  glUniform3fv(glGetUniformLocation(program.name(), "ghost_colour"), 1, &colour.r);
  // Depth goes first, so that only the nearest surface shows and not the inside.
  glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
  draw();
  glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
  draw();
}

}  // namespace inglewold
