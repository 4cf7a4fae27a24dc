#include "render/picture_buffers.hpp"

#include <array>

namespace inglewold {
namespace {

constexpr std::array<GLenum, 2> kColourAndShares{GL_COLOR_ATTACHMENT0, GL_COLOR_ATTACHMENT1};
constexpr std::int64_t kDepthBytes = 4;

Texture make_depth_texture(Tile size) {
  return make_texture(TextureUnit::kDepth, size,
                      {GL_DEPTH_COMPONENT24, GL_DEPTH_COMPONENT, GL_UNSIGNED_INT, GL_NEAREST},
                      nullptr);
}

void attach_texture(GLenum attachment, const Texture& texture) {
  glFramebufferTexture2D(GL_FRAMEBUFFER, attachment, GL_TEXTURE_2D, texture.name(), 0);
}

}  // namespace

Texels texels_of_the_picture(const LookFeatures& features) {
  return features.is_linear() ? Texels::kHalfFloats : Texels::kBytes;
}

PictureBuffers::PictureBuffers(Tile size, const Quality& quality)
    : size_(size),
      colour_(size, texels_of_the_picture(quality.features)),
      depth_(make_depth_texture(size)),
      bytes_(colour_.bytes() + kDepthBytes * size.x * size.y) {
  if (quality.features.water_sees_the_picture()) {
    behind_.emplace(size, texels_of_the_picture(quality.features));
    depth_behind_ = make_depth_texture(size);
    attach_texture(GL_DEPTH_ATTACHMENT, depth_behind_);  // To behind_, which is still bound.
  }
  if (quality.features.darkens_by_depth()) {
    shares_.emplace(size);
  }
  glBindFramebuffer(GL_FRAMEBUFFER, whole_.name());
  attach_texture(GL_COLOR_ATTACHMENT0, colour_.texture());
  attach_texture(GL_DEPTH_ATTACHMENT, depth_);
  if (shares_) {
    attach_texture(GL_COLOR_ATTACHMENT1, shares_->texture());
  }
  Surface{whole_.name(), size}.require_complete();
  const std::int64_t of_one_sample = bytes_ + (shares_ ? shares_->bytes() : 0);
  bytes_ = of_one_sample + (behind_ ? bytes_ : 0);
  if (quality.samples > 1) {
    make_samples(quality);
    GLint granted = 0;
    glGetIntegerv(GL_SAMPLES, &granted);
    bytes_ += granted * of_one_sample;
  }
}

void PictureBuffers::make_samples(const Quality& quality) {
  const Samples& samples = samples_.emplace();
  glBindFramebuffer(GL_FRAMEBUFFER, samples.framebuffer.name());
  const auto attach = [&](const Renderbuffer& buffer, GLenum format, GLenum attachment) {
    glBindRenderbuffer(GL_RENDERBUFFER, buffer.name());
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, quality.samples, format, size_.x, size_.y);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer.name());
  };
  attach(samples.colour, quality.features.is_linear() ? GL_RGBA16F : GL_RGBA8,
         GL_COLOR_ATTACHMENT0);
  attach(samples.depth, GL_DEPTH_COMPONENT24, GL_DEPTH_ATTACHMENT);
  if (shares_) {
    attach(samples.shares, GL_RGBA8, GL_COLOR_ATTACHMENT1);
  }
  Surface{samples.framebuffer.name(), size_}.require_complete();
}

void PictureBuffers::draw_to_shares(const Framebuffer& framebuffer, bool too) const {
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer.name());
  glDrawBuffers(too && shares_ ? 2 : 1, kColourAndShares.data());
}

Surface PictureBuffers::begin_opaque() {
  is_multisampled_ = samples_.has_value();
  const Framebuffer& framebuffer = samples_ ? samples_->framebuffer : whole_;
  draw_to_shares(framebuffer, true);
  return {framebuffer.name(), size_};
}

Surface PictureBuffers::colour_and_depth() const {
  const Framebuffer& framebuffer = is_multisampled_ && samples_ ? samples_->framebuffer : whole_;
  draw_to_shares(framebuffer, false);
  return {framebuffer.name(), size_};
}

void PictureBuffers::merge_samples(bool with_depth) {
  const Surface samples = colour_and_depth();
  is_multisampled_ = false;
  samples.copy_to(colour_and_depth(), GL_COLOR_BUFFER_BIT | (with_depth ? GL_DEPTH_BUFFER_BIT : 0));
  if (shares_) {
    glReadBuffer(GL_COLOR_ATTACHMENT1);
    samples.copy_to(shares_->surface());
    glReadBuffer(GL_COLOR_ATTACHMENT0);
  }
}

void PictureBuffers::select_depth_and_shares() const {
  select_texture(depth_, TextureUnit::kDepth);
  if (shares_) {
    select_texture(shares_->texture(), TextureUnit::kShares);
  }
}

void PictureBuffers::keep_what_is_behind() const {
  if (behind_) {
    colour_and_depth().copy_to(behind_->surface(), GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    select_texture(behind_->texture(), TextureUnit::kPicture);
    select_texture(depth_behind_, TextureUnit::kDepth);
  }
}

}  // namespace inglewold
