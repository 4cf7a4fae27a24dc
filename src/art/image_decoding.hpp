#pragma once

#include <string_view>

#include "art/image.hpp"

namespace inglewold {

/// A PNG or a JPEG. One with a longer side or more texels than these is refused before it is
/// decoded. An InputError names `place`.
Image decode_image(std::string_view bytes, int longest_side, std::int64_t most_texels,
                   const std::string& place);

/// Halves an image until no side is longer.
Image shrunk_to_fit(Image image, int longest_side);

}  // namespace inglewold
