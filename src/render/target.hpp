#pragma once

#include "art/image.hpp"
#include "render/gl_objects.hpp"

namespace inglewold {

/// Somewhere to draw: a Target, or with the default framebuffer of 0, the window.
struct Surface {
  GLuint framebuffer = 0;
  Tile size;

  void bind() const;
  [[nodiscard]] Image read() const;
  /// Stretches to fit. A multisampled surface can only be copied to one of its own size.
  void copy_to(const Surface& destination) const;
};

enum class Depth : std::uint8_t { kNone, kKept };

/// A colour buffer off the screen. With one sample, shaders can read it.
class Target {
 public:
  /// Throws an InputError if the driver cannot make the size.
  explicit Target(Tile size, Depth depth = Depth::kNone, int samples = 1);

  [[nodiscard]] Surface surface() const { return {framebuffer_.name(), size_}; }
  [[nodiscard]] const Texture& texture() const { return texture_; }
  [[nodiscard]] std::int64_t bytes() const { return bytes_per_pixel_ * size_.x * size_.y; }

 private:
  Tile size_;
  std::int64_t bytes_per_pixel_ = 4;
  Texture texture_;
  Renderbuffer colour_;  ///< In its place, with several samples.
  Renderbuffer depth_;
  Framebuffer framebuffer_;
};

}  // namespace inglewold
