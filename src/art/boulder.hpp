#pragma once

#include "art/mesh.hpp"

namespace inglewold {

/// A split block under a cap of moss, in five levels of detail. The first has cards.
std::vector<Mesh> make_boulder(Random random);

}  // namespace inglewold
