#pragma once

#include "art/mesh.hpp"

namespace inglewold {

/// A young tree about 1 m tall, in levels of detail, finest first.
std::vector<Mesh> make_sapling(Random random);

}  // namespace inglewold
