#pragma once

#include <cstdint>

#include "terrain/land.hpp"

namespace inglewold {

/// A valley among ridges, with a stream that comes down over a fall to a pond, and a walk round it.
Land generate_valley(std::uint64_t seed, int tiles_a_side);

/// A gentle valley whose opposite edges match, so that copies of it join into one land. It has a
/// level stream and a pond, and no other landmark.
Land generate_repeating_valley(std::uint64_t seed, int tiles_a_side);

}  // namespace inglewold
