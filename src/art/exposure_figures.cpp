#include "art/exposure_figures.hpp"

#include <cmath>

#include "core/assert.hpp"

namespace inglewold {
namespace {

double hsl_saturation(const glm::vec3& colour) {
  const float high = std::max({colour.r, colour.g, colour.b});
  const float low = std::min({colour.r, colour.g, colour.b});
  return (high - low) / std::max(1e-3F, 255 - std::abs(high + low - 255));
}

/// Between two values it interpolates, as NumPy does. It reorders them.
double luma_percentile(std::vector<double>& lumas, double share) {
  const double place = share * static_cast<double>(lumas.size() - 1);
  const auto below = lumas.begin() + static_cast<std::ptrdiff_t>(place);
  std::ranges::nth_element(lumas, below);
  const double above =
      below + 1 == lumas.end() ? *below : *std::min_element(below + 1, lumas.end());
  return std::lerp(*below, above, place - std::floor(place));
}

template <class Pixel>
ExposureFigures exposure_of_pixels(std::span<const Pixel> pixels) {
  INGLEWOLD_ASSERT(!pixels.empty());
  std::vector<double> lumas;
  lumas.reserve(pixels.size());
  double crushed = 0;
  double saturation = 0;
  for (const Pixel& pixel : pixels) {
    crushed += lumas.emplace_back(luma_of(pixel)) < kCrushedLuma ? 1 : 0;
    saturation += hsl_saturation(glm::vec3(pixel));
  }
  const auto count = static_cast<double>(pixels.size());
  return {.deepest = luma_percentile(lumas, kMostCrushedShare),
          .shadows = luma_percentile(lumas, 0.05),
          .median = luma_percentile(lumas, 0.5),
          .highlights = luma_percentile(lumas, 0.95),
          .crushed = crushed / count,
          .saturation = saturation / count};
}

}  // namespace

bool ExposureFigures::is_in_range() const {
  return kShadowLumas.margin(shadows) >= 0 && kMedianLumas.margin(median) >= 0 &&
         kHighlightLumas.margin(highlights) >= 0 && crushed < kMostCrushedShare &&
         kMeanSaturations.margin(saturation) >= 0;
}

ExposureFigures measure_exposure(std::span<const glm::vec3> colours) {
  return exposure_of_pixels(colours);
}

ExposureFigures measure_exposure(const Image& picture) {
  return exposure_of_pixels(std::span(picture.cells()));
}

}  // namespace inglewold
