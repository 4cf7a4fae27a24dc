#pragma once

#include "art/work.hpp"

namespace inglewold::kit {

inline constexpr int kCottageVariants = 3;

/// A stone home with a garden for 4 × 3 tiles. Its door is on the second tile from the west.
void add_cottage(Work& work, int variant);

}  // namespace inglewold::kit
