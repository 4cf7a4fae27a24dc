#include "render/target.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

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

void Surface::copy_to(const Surface& destination, GLbitfield parts) const {
  glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer);
  glBindFramebuffer(GL_DRAW_FRAMEBUFFER, destination.framebuffer);
  const UncountedAllocations drivers_own;
  glBlitFramebuffer(0, 0, size.x, size.y, 0, 0, destination.size.x, destination.size.y, parts,
                    size == destination.size ? GL_NEAREST : GL_LINEAR);
}

void Surface::require_complete() const {
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
  if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
    throw InputError("--size", say("the graphics driver cannot make a picture of {} × {} pixels",
                                   size.x, size.y));
  }
}

Target::Target(Tile size, Texels texels)
    : size_(size), bytes_per_pixel_(texels == Texels::kBytes ? 4 : 8) {
  // llvmpipe has a fast path for this order of channels, on a surface with no depth.
  constexpr TextureFormat kBytes{GL_RGBA, GL_BGRA, GL_UNSIGNED_BYTE, GL_LINEAR};
  constexpr TextureFormat kHalfFloats{GL_RGBA16F, GL_RGBA, GL_HALF_FLOAT, GL_LINEAR};
  texture_ = make_texture(TextureUnit::kPicture, size,
                          texels == Texels::kBytes ? kBytes : kHalfFloats, nullptr);
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.name());
  glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture_.name(), 0);
  surface().require_complete();
}

Tile scaled_size(Tile size, float scale) {
  const auto scaled = [scale](int pixels) {
    return std::max(1, static_cast<int>(std::lround(static_cast<float>(pixels) * scale)));
  };
  return {scaled(size.x), scaled(size.y)};
}

}  // namespace inglewold
