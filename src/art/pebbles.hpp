#pragma once

#include "art/mesh.hpp"

namespace inglewold {

/// A few small stones within about 0.4 m of the origin, in two levels of detail.
std::vector<Mesh> make_pebbles(Random random);

}  // namespace inglewold
