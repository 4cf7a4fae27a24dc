#include "render/sprite_pass.hpp"

#include <cstddef>

#include "render/shaders.hpp"

namespace inglewold {

SpritePass::SpritePass(const Quality& quality)
    : program_(
          load_program({{"sprite.glsl", "sprite.vert"}, {"sprite.glsl", "sprite.frag"}}, quality)) {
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
  upload(vertices_, GL_ARRAY_BUFFER, triangles, GL_STREAM_DRAW);
  draw_triangles(layout_, triangles.size(), counts);
}

}  // namespace inglewold
