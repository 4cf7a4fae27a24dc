#pragma once

#include "art/mesh.hpp"

namespace inglewold {

/// A campfire as it looks from close by: ash, embers, burning logs, a ring of stones and the seats.
Mesh close_campfire(Random random);

}  // namespace inglewold
