#include "render/finish_pass.hpp"

#include "perf/memory.hpp"
#include "render/shaders.hpp"

namespace inglewold {

FinishPass::FinishPass(const Quality& quality)
    : finish_(load_program({{"screen.vert"}, {"finish.frag"}}, quality,
                           quality.effects ? "#define EFFECTS\n" : "")) {
  if (quality.effects) {
    gather_ = load_program({{"screen.vert"}, {"glow.frag"}}, quality, "#define GATHER\n");
    blur_ = load_program({{"screen.vert"}, {"glow.frag"}}, quality);
  }
}

void FinishPass::draw_glow(const Target& glow, const Target& spare, DrawCounts& counts) {
  constexpr float kTexelsBetweenTaps = 1.5F;
  const glm::vec2 texel = 1.0F / glm::vec2(glow.surface().size.x, glow.surface().size.y);
  glow.surface().bind();
  cover_the_surface(gather_, texel / 4.0F, counts);
  const auto blur = [&](const Target& from, const Target& to, glm::vec2 way) {
    select_texture(from.texture(), TextureUnit::kGlow);
    to.surface().bind();
    cover_the_surface(blur_, way * texel * kTexelsBetweenTaps, counts);
  };
  blur(glow, spare, {1, 0});
  blur(spare, glow, {0, 1});
}

void FinishPass::draw_finished(DrawCounts& counts) {
  cover_the_surface(finish_, {}, counts);
}

void FinishPass::cover_the_surface(const Program& program, glm::vec2 stride, DrawCounts& counts) {
  glDisable(GL_DEPTH_TEST);
  glUseProgram(program.name());
  glUniform2f(glGetUniformLocation(program.name(), "stride"), stride.x, stride.y);
  glBindVertexArray(no_attributes_.name());
  const UncountedAllocations drivers_own;
  glDrawArrays(GL_TRIANGLES, 0, 3);
  counts.add(3, 1);
}

}  // namespace inglewold
