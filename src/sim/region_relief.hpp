#pragma once

#include "terrain/noise.hpp"

namespace inglewold {

/// The lie of the land between the settlements. It follows from a region's seed. Places are in
/// cells, with whole numbers at their middles.
class RegionRelief {
 public:
  /// Lakes lie below this.
  static constexpr double kShore = 0.2;

  explicit RegionRelief(std::uint64_t seed) : swell_(seed, "swell"), ridges_(seed, "ridges") {}

  /// From about 0 to about 1. Ridges crown what is already high.
  [[nodiscard]] double height_at(double x, double y) const {
    const double swell = 0.42 + 0.5 * swell_.fractal(x / 19, y / 19, 4);
    const double crease = ridges_.fractal(x / 9, y / 9, 4);
    return swell + smooth_step(0.42, 0.7, swell) * 0.4 * (0.75 - 1.6 * std::max(crease, -crease));
  }

 private:
  Noise swell_;
  Noise ridges_;
};

}  // namespace inglewold
