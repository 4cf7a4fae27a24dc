#pragma once

#include <glm/vec3.hpp>

#include <memory>
#include <string>
#include <string_view>

#include "core/tile.hpp"

namespace inglewold {

/// A decoded Radiance .hdr file: linear light, top row first, and every value finite.
class RadiancePicture {
 public:
  /// One with a longer side or more texels than these is refused before it is decoded. An
  /// InputError names `place`.
  RadiancePicture(std::string_view bytes, int longest_side, int most_texels,
                  const std::string& place);

  /// Whether a file begins as one does.
  static bool is_in(std::string_view bytes) { return bytes.starts_with("#?"); }

  [[nodiscard]] Tile size() const { return size_; }

  glm::vec3 operator[](Tile texel) const {
    const float* first = channels_.get() + 3 * (std::ptrdiff_t{texel.y} * size_.x + texel.x);
    return {first[0], first[1], first[2]};
  }

 private:
  Tile size_;
  std::unique_ptr<float, void (*)(void*)> channels_;  ///< The decoder's own, as they may be large.
};

}  // namespace inglewold
