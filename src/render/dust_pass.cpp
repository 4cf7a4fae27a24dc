#include "render/dust_pass.hpp"

#include "render/shaders.hpp"

namespace inglewold {

DustPass::DustPass(const Quality& quality)
    : program_(load_program({{"dust.vert"}, {"dust.frag"}}, quality)) {}

void DustPass::draw(DrawCounts& counts) const {
  constexpr int kMotes = 2400;
  constexpr int kVertices = 3 * kMotes;
  glUseProgram(program_.name());
  draw_triangles(no_attributes_, kVertices, counts);
}

}  // namespace inglewold
