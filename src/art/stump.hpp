#pragma once

#include "art/mesh.hpp"

namespace inglewold {

/// What an axe leaves of a tree, in three plain levels. The bark is near white and takes the dye.
std::vector<Mesh> make_stump(Random random);

}  // namespace inglewold
