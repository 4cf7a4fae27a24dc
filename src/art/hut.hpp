#pragma once

#include "art/work.hpp"

namespace inglewold::kit {

/// A thatched, timber-framed hut for 3 × 2 tiles.
void add_hut(Work& work);

}  // namespace inglewold::kit
