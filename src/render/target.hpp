#pragma once

#include <cstdint>

#include "art/image.hpp"
#include "render/gl_objects.hpp"

namespace inglewold {

/// Somewhere to draw: a Target, or with the default framebuffer of 0, the window.
struct Surface {
  GLuint framebuffer = 0;
  Tile size;

  void bind() const;
  [[nodiscard]] Image read() const;
  /// Stretches colour to fit. A multisampled surface can only be copied to one of its own size.
  void copy_to(const Surface& destination, GLbitfield parts = GL_COLOR_BUFFER_BIT) const;
  /// Throws an InputError if the driver could not make it.
  void require_complete() const;
};

enum class Texels : std::uint8_t { kBytes, kHalfFloats };

/// A colour buffer off the screen, which shaders can read.
class Target {
 public:
  /// Leaves it bound. Throws an InputError if the driver cannot make the size.
  explicit Target(Tile size = {1, 1}, Texels texels = Texels::kBytes);

  [[nodiscard]] Surface surface() const { return {framebuffer_.name(), size_}; }
  [[nodiscard]] const Texture& texture() const { return texture_; }
  [[nodiscard]] std::int64_t bytes() const { return bytes_per_pixel_ * size_.x * size_.y; }

 private:
  Tile size_;
  std::int64_t bytes_per_pixel_;
  Texture texture_;
  Framebuffer framebuffer_;
};

/// At least a pixel each way.
Tile scaled_size(Tile size, float scale);

}  // namespace inglewold
