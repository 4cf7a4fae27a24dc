#pragma once

#include "art/image.hpp"

namespace inglewold {

/// What leaf cards show. Alpha is their outline, and twice the colour multiplies a vertex's own.
/// The corner at 0,0 is solid and neutral, for the parts of a mesh that are not cards.
Image paint_leaf_atlas();

}  // namespace inglewold
