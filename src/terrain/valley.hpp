#pragma once

#include <cstdint>

#include "terrain/land.hpp"

namespace inglewold {

/// A valley between two ridges, with a stream that winds down it through a pond.
Land generate_valley(std::uint64_t seed, int tiles_a_side);

/// A gentle valley whose opposite edges match, so that copies of it join into one land.
Land generate_repeating_valley(std::uint64_t seed, int tiles_a_side);

}  // namespace inglewold
