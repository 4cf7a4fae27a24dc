#pragma once

#include "art/mesh.hpp"

namespace inglewold {

/// What an axe leaves of a tree, in three plain levels. The bark is near white and takes the dye.
/// It paints its own shade, since a bake would blacken the splinters, whose feet are buried.
std::vector<Mesh> make_stump(Random random);

}  // namespace inglewold
