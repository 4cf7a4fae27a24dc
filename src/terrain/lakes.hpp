#pragma once

#include <optional>

#include "terrain/drainage.hpp"

namespace inglewold {

/// How far below the ground, or below a hollow's brim, water lies.
inline constexpr int kIncisionCm = 35;

/// Fills the deepest hollows. A wide one only holds water in its bottom, so a plain among hills
/// stays dry. Returns the deepest tile of the largest lake, if that is as large as a pond.
std::optional<Tile> fill_lakes(Land& land, const Drainage& drainage);

}  // namespace inglewold
