#pragma once

#include "art/work.hpp"

namespace inglewold::kit {

inline constexpr int kCottageVariants = 3;

/// A home with a garden for 4 × 3 tiles. Its door is on the second tile from the west. Variant 0
/// is timbered and thatched, and the others are of stone and shingles.
void add_cottage(Work& work);

}  // namespace inglewold::kit
