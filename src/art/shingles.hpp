#pragma once

#include "art/cladding.hpp"

// Shingles and boards as they look from close by.
namespace inglewold::kit {

/// Lays uneven pieces that show their thickness, each a little askew, and lets them weather.
void add_shingling(Work& work, const Sheet& sheet, int least_columns, const Cladding& cladding,
                   const Colour& colour);

}  // namespace inglewold::kit
