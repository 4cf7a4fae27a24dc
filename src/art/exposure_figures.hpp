#pragma once

#include <span>

#include "art/image.hpp"

namespace inglewold {

struct FigureRange {
  double low;
  double high;

  /// 1 in the middle, 0 at either end, and less outside.
  [[nodiscard]] double margin(double figure) const {
    return 2 * std::min(figure - low, high - figure) / (high - low);
  }
};

// What the natural look holds a daytime picture to. Luma is of sRGB values from 0 to 255.
inline constexpr FigureRange kShadowLumas{20, 70};
inline constexpr FigureRange kMedianLumas{70, 110};
inline constexpr FigureRange kHighlightLumas{145, 235};
inline constexpr FigureRange kMeanSaturations{0.15, 0.36};
inline constexpr double kCrushedLuma = 16;
inline constexpr double kMostCrushedShare = 0.01;

struct ExposureFigures {
  double deepest = 0;     ///< The luma under which kMostCrushedShare of the pixels lie.
  double shadows = 0;     ///< The 5th percentile of luma.
  double median = 0;      ///< The 50th.
  double highlights = 0;  ///< The 95th.
  double crushed = 0;     ///< The share of pixels under kCrushedLuma.
  double saturation = 0;  ///< The mean of HSL's.

  [[nodiscard]] bool is_in_range() const;
};

/// With Rec. 709's weights.
template <class Channels>
double luma_of(const Channels& colour) {
  return 0.2126 * colour.r + 0.7152 * colour.g + 0.0722 * colour.b;
}

/// Of one colour or more, with channels from 0 to 255.
ExposureFigures measure_exposure(std::span<const glm::vec3> colours);
ExposureFigures measure_exposure(const Image& picture);

}  // namespace inglewold
