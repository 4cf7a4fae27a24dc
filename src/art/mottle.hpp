#pragma once

#include <glm/vec2.hpp>

#include "art/image.hpp"

namespace inglewold {

/// Smooth value noise from a small table that repeats: quick enough to ask for every texel.
class Mottle {
 public:
  static constexpr int kPeriod = 64;

  Mottle();

  /// From -1 to 1, with a new value at each whole number.
  [[nodiscard]] float at(glm::vec2 point) const {
    const glm::vec2 cell = glm::floor(point);
    const glm::vec2 share = glm::smoothstep(0.0F, 1.0F, point - cell);
    const auto value = [&](int right, int down) {
      return values_[{(static_cast<int>(cell.x) + right) & (kPeriod - 1),
                      (static_cast<int>(cell.y) + down) & (kPeriod - 1)}];
    };
    return glm::mix(glm::mix(value(0, 0), value(1, 0), share.x),
                    glm::mix(value(0, 1), value(1, 1), share.x), share.y);
  }

  /// The same on a turned lattice with features `size` apart, so that two sizes never line up.
  [[nodiscard]] float patches(glm::vec2 point, float size) const {
    return at(glm::vec2(0.8F * point.x + 0.6F * point.y, 0.8F * point.y - 0.6F * point.x) / size +
              size);
  }

 private:
  Grid<float> values_;
};

/// A square that tiles. Red and blue are unrelated, and each averages a half. Green and alpha are
/// slopes about a half, along X and Y.
Image paint_noise();

}  // namespace inglewold
