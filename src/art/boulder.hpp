#pragma once

#include "art/mesh.hpp"

namespace inglewold {

/// A split block under a cap of moss, in five levels of detail. The first has cards.
std::vector<Mesh> make_boulder(Random random);

/// A stone about 0.5 m high that moss has all but covered, in four levels. The first has cards.
std::vector<Mesh> make_mossy_rock(Random random);

}  // namespace inglewold
