#pragma once

#include <string>

#include "sim/state.hpp"

namespace inglewold {

inline constexpr Tile kThumbnailSize{160, 90};
inline constexpr std::size_t kThumbnailBytes = std::size_t{3} * kThumbnailSize.x * kThumbnailSize.y;

/// A map of the first village from above, as red, green and blue bytes from the north-west. It
/// needs no renderer, so every save has one.
std::string paint_thumbnail(const State& state, const Content& content);

}  // namespace inglewold
