#pragma once

#include "art/image.hpp"

namespace inglewold {

/// Olive pixels whose luma runs straight from the darkest to the median, and on to the brightest.
/// Their saturation is a little over `tint`.
inline Image tonal_picture(float darkest, float median, float brightest, float tint,
                           Tile size = {10, 10}) {
  Image picture(size);
  const auto last = static_cast<float>(picture.cells().size() - 1);
  for (float index = 0; glm::u8vec4 & pixel : picture.cells()) {
    const float along = 2 * index++ / last;
    const float luma =
        along < 1 ? glm::mix(darkest, median, along) : glm::mix(median, brightest, along - 1);
    const Colour olive = tint * std::min(luma, 255 - luma) * Colour(-0.25, 0.25, -1.75);
    pixel = to_bytes(glm::vec4((luma + olive) / 255.0F, 1));
  }
  return picture;
}

}  // namespace inglewold
