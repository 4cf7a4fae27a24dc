#pragma once

#include "art/mesh.hpp"

namespace inglewold {

/// A stand with a few bulrush heads, in two levels of detail with cards and two without.
std::vector<Mesh> make_reeds(Random random);

}  // namespace inglewold
