#pragma once

#include "art/mesh.hpp"

namespace inglewold {

// What trees drop, within about 0.5 m of the origin. Each gives levels of detail, finest first.

std::vector<Mesh> make_fallen_twigs(Random random);
std::vector<Mesh> make_fallen_cones(Random random);
/// The first level has cards.
std::vector<Mesh> make_leaf_litter(Random random);

}  // namespace inglewold
