#pragma once

#include <array>
#include <cmath>

#include "art/image.hpp"

namespace inglewold {

/// The outline of a leaf or a petal.
class LeafShape {
 public:
  /// `width` and `widest_at` are shares of the length, and `lobe_depth` is a share of the width.
  LeafShape(float width, float widest_at, int lobes = 0, float lobe_depth = 0);

  [[nodiscard]] float width() const { return width_; }
  /// `along` runs from 0 at the stalk to 1 at the tip.
  [[nodiscard]] float half_width_at(float along) const {
    return half_widths_[static_cast<std::size_t>(along * kSteps)];
  }

 private:
  static constexpr int kSteps = 127;

  float width_;
  std::array<float, kSteps + 1> half_widths_{};
};

/// Paints one motif, in shares of its area. A tone multiplies a colour, so 1 leaves it alone.
class Brush {
 public:
  Brush(Image& image, const TileRect& area);

  /// Lighter towards its tip and on one side of its rib.
  void leaf(glm::vec2 stalk, glm::vec2 tip, const LeafShape& shape, const Colour& tone);
  /// A tapering line with round ends.
  void stroke(glm::vec2 from, glm::vec2 to, glm::vec2 widths, const Colour& tone);
  void dot(glm::vec2 centre, float width, const Colour& tone) {
    stroke(centre, centre, glm::vec2(width), tone);
  }

  /// Makes the whole area solid, in tone_at(share).
  template <class ToneAt>
  void fill(ToneAt tone_at) {
    for (const Tile texel : area_) {
      image_[texel] = to_bytes({tone_at(share_at(texel)) / 2.0F, 1});
    }
  }

 private:
  [[nodiscard]] glm::vec2 share_at(Tile texel) const {
    return (glm::vec2(texel.x - area_.low.x, texel.y - area_.low.y) + 0.5F) / size_;
  }
  [[nodiscard]] TileRect texels_near(glm::vec2 from, glm::vec2 to, float reach) const;
  void cover(Tile texel, float depth_inside, const Colour& tone);

  Image& image_;
  TileRect area_;
  glm::vec2 size_;
};

/// A unit vector on a motif. Angle 0 is the way that plants grow.
inline glm::vec2 motif_way(float angle) {
  return {std::sin(angle), std::cos(angle)};
}

}  // namespace inglewold
