#pragma once

#include "art/mesh.hpp"

namespace inglewold {

// Each function gives the levels of detail of one plant, finest first.

std::vector<Mesh> make_oak(Random random);
std::vector<Mesh> make_birch(Random random);
std::vector<Mesh> make_bush(Random random);

/// The fruit of the bush that the same random stream makes.
std::vector<Mesh> make_bush_berries(Random random);

}  // namespace inglewold
