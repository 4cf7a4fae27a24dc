#pragma once

#include "art/work.hpp"

namespace inglewold::kit {

/// For 3 × 2 tiles: a timbered shop, with dyed cloth hung out over the vats.
void add_weaver(Work& work);

/// For 3 × 3 tiles: stone walls, and a forge with a great chimney in the yard.
void add_smithy(Work& work);

}  // namespace inglewold::kit
