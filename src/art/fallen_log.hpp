#pragma once

#include "art/mesh.hpp"

namespace inglewold {

/// A rotting trunk that lies half sunk along X, in four levels of detail. The first has cards.
std::vector<Mesh> make_fallen_log(Random random);

}  // namespace inglewold
