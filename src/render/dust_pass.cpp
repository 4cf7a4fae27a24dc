#include "render/dust_pass.hpp"

#include "perf/memory.hpp"
#include "render/shaders.hpp"

namespace inglewold {

DustPass::DustPass(const Quality& quality)
    : program_(load_program({{"dust.vert"}, {"dust.frag"}}, quality)) {}

void DustPass::draw(DrawCounts& counts) const {
  constexpr int kMotes = 2400;
  constexpr int kVertices = 3 * kMotes;
  glUseProgram(program_.name());
  glBindVertexArray(no_attributes_.name());
  const UncountedAllocations drivers_own;
  glDrawArrays(GL_TRIANGLES, 0, kVertices);
  counts.add(kVertices, 1);
}

}  // namespace inglewold
