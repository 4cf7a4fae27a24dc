#pragma once

#include "art/mesh.hpp"

namespace inglewold {

/// A patch about 0.9 m tall, in two levels of detail with cards and two without.
std::vector<Mesh> make_nettles(Random random);

}  // namespace inglewold
