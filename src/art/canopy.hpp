#pragma once

#include "art/mesh.hpp"

namespace inglewold {

// One opaque level that stands for 16 m by 16 m of distant wood, whichever way it is turned.

std::vector<Mesh> make_broadleaf_canopy(Random random);
std::vector<Mesh> make_conifer_canopy(Random random);

}  // namespace inglewold
