#include "render/screen_shader.hpp"

namespace inglewold {

ScreenShader::ScreenShader(std::initializer_list<const char*> fragment, const Quality& quality,
                           std::string_view defines)
    : program_(load_program({{"screen.vert"}, fragment}, quality, defines)),
      stride_(glGetUniformLocation(program_.name(), "stride")) {}

void ScreenShader::cover(const Surface& surface, DrawCounts& counts, glm::vec2 stride) const {
  surface.bind();
  glDisable(GL_DEPTH_TEST);
  glUseProgram(program_.name());
  glUniform2f(stride_, stride.x, stride.y);
  draw_triangles(no_attributes_, 3, counts);
}

void ScreenShader::blend_over(const Surface& surface, GLenum own_factor, GLenum others_factor,
                              DrawCounts& counts) const {
  glEnable(GL_BLEND);
  glBlendFuncSeparate(own_factor, others_factor, GL_ZERO, GL_ONE);
  cover(surface, counts);
  glDisable(GL_BLEND);
}

}  // namespace inglewold
