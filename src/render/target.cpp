#include "render/target.hpp"

#include "core/input_error.hpp"
#include "core/text.hpp"
#include "perf/memory.hpp"

namespace inglewold {

void Surface::bind() const {
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
  glViewport(0, 0, size.x, size.y);
}

Image Surface::read() const {
  Image image(size);
  glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer);
  glReadPixels(0, 0, size.x, size.y, GL_RGBA, GL_UNSIGNED_BYTE, image.cells().data());
  // OpenGL's rows run from the bottom.
  for (const Tile pixel : TileRect{{}, {size.x, size.y / 2}}) {
    std::swap(image[pixel], image[{pixel.x, size.y - 1 - pixel.y}]);
  }
  return image;
}

void Surface::copy_to(const Surface& destination) const {
  glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer);
  glBindFramebuffer(GL_DRAW_FRAMEBUFFER, destination.framebuffer);
  const UncountedAllocations drivers_own;
  glBlitFramebuffer(0, 0, size.x, size.y, 0, 0, destination.size.x, destination.size.y,
                    GL_COLOR_BUFFER_BIT, size == destination.size ? GL_NEAREST : GL_LINEAR);
}

Target::Target(Tile size, Depth depth, int samples) : size_(size) {
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.name());
  const auto attach = [&](const Renderbuffer& buffer, GLenum format, GLenum attachment) {
    glBindRenderbuffer(GL_RENDERBUFFER, buffer.name());
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples > 1 ? samples : 0, format, size.x,
                                     size.y);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer.name());
  };
  if (samples > 1) {
    attach(colour_, GL_RGBA8, GL_COLOR_ATTACHMENT0);
  } else {
    // llvmpipe has a fast path for this order of channels, on a surface with no depth.
    texture_ = make_texture(TextureUnit::kPicture, size,
                            {GL_RGBA, GL_BGRA, GL_UNSIGNED_BYTE, GL_LINEAR}, nullptr);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture_.name(), 0);
  }
  if (depth == Depth::kKept) {
    attach(depth_, GL_DEPTH_COMPONENT24, GL_DEPTH_ATTACHMENT);
    GLint granted = 0;
    glGetRenderbufferParameteriv(GL_RENDERBUFFER, GL_RENDERBUFFER_SAMPLES, &granted);
    bytes_per_pixel_ *= 2 * std::max(1, granted);
  }
  if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
    throw InputError("--size", say("the graphics driver cannot make a picture of {} × {} pixels",
                                   size.x, size.y));
  }
}

}  // namespace inglewold
