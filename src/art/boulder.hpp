#pragma once

#include "art/mesh.hpp"

namespace inglewold {

// Each function gives levels of detail, finest first.

/// A split block under a cap of moss, in five levels. The first is textured as if it had cards.
std::vector<Mesh> make_boulder(Random random);

/// A few small stones within about 0.3 m of the origin.
std::vector<Mesh> make_pebbles(Random random);

}  // namespace inglewold
