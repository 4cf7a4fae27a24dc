#include "render/shadow_maps.hpp"

namespace inglewold {

ShadowMaps::ShadowMaps(const Quality& quality)
    : side_(quality.shadow_texels),
      depths_(make_texture(TextureUnit::kShadowMap, {side_ * quality.shadow_maps(), side_},
                           {GL_DEPTH_COMPONENT32F, GL_DEPTH_COMPONENT, GL_FLOAT, GL_LINEAR},
                           nullptr)) {
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
  glSamplerParameteri(uncompared_.name(), GL_TEXTURE_MIN_FILTER, GL_NEAREST);
  glSamplerParameteri(uncompared_.name(), GL_TEXTURE_MAG_FILTER, GL_NEAREST);
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.name());
  glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, depths_.name(), 0);
  glDrawBuffer(GL_NONE);
  glReadBuffer(GL_NONE);
}

void ShadowMaps::begin(int number) const {
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.name());
  glEnable(GL_DEPTH_TEST);
  glDepthFunc(GL_LEQUAL);
  glViewport(number * side_, 0, side_, side_);
  glScissor(number * side_, 0, side_, side_);
  glEnable(GL_SCISSOR_TEST);
  glClear(GL_DEPTH_BUFFER_BIT);
  glDisable(GL_SCISSOR_TEST);
}

void ShadowMaps::select() const {
  select_texture(depths_, TextureUnit::kShadowMap);
  select_texture(depths_, TextureUnit::kShadowDepths);
  glBindSampler(static_cast<GLuint>(TextureUnit::kShadowDepths), uncompared_.name());
}

}  // namespace inglewold
