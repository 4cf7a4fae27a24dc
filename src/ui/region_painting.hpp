#pragma once

#include "art/image.hpp"
#include "sim/region.hpp"

namespace inglewold {

/// The region's land in shaded relief, as if in watercolour on parchment.
Image paint_region(const Region& region);

}  // namespace inglewold
