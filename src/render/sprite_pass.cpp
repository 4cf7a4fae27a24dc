#include "render/sprite_pass.hpp"

#include "perf/memory.hpp"
#include "render/shaders.hpp"

namespace inglewold {

SpritePass::SpritePass(const Quality& quality)
    : program_(load_program({{"sprite.vert"}, {"sprite.frag"}}, quality)) {
  glBindVertexArray(layout_.name());
  glBindBuffer(GL_ARRAY_BUFFER, vertices_.name());
  set_attributes({{0, 3, GL_FLOAT, offsetof(SpriteVertex, position)},
                  {1, 3, GL_FLOAT, offsetof(SpriteVertex, corner_and_shape)},
                  {2, 4, GL_UNSIGNED_BYTE, offsetof(SpriteVertex, premultiplied_colour)}},
                 sizeof(SpriteVertex), Rate::kPerVertex);
}

void SpritePass::draw(std::span<const SpriteVertex> triangles, DrawCounts& counts) {
  if (triangles.empty()) {
    return;
  }
  glUseProgram(program_.name());
  glBindVertexArray(layout_.name());
  upload(vertices_, GL_ARRAY_BUFFER, triangles, GL_STREAM_DRAW);
  const UncountedAllocations drivers_own;
  glDrawArrays(GL_TRIANGLES, 0, static_cast<GLsizei>(triangles.size()));
  counts.add(triangles.size(), 1);
}

}  // namespace inglewold
