#pragma once

#include "art/mesh.hpp"

namespace inglewold {

/// Its levels of detail, finest first.
std::vector<Mesh> make_spruce(Random random);

}  // namespace inglewold
