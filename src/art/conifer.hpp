#pragma once

#include "art/mesh.hpp"

namespace inglewold {

// In six levels of detail, finest first, of which the first two have cards.

std::vector<Mesh> make_spruce(Random random);
std::vector<Mesh> make_fir(Random random);

}  // namespace inglewold
