#pragma once

#include <vector>

#include "art/image.hpp"

namespace inglewold {

/// The alpha at which cards.glsl cuts a card out.
inline constexpr float kCutOutAlpha = 0.42F;

/// Smaller copies of a leaf atlas, each half of the last. Each cut-out covers as much in them as at
/// full size, where plain averages would make a sparse one vanish and a dense one solid.
std::vector<Image> leaf_mipmaps_of(const Image& atlas, int count);

}  // namespace inglewold
