#pragma once

#include "art/kin.hpp"

namespace inglewold {

/// The body, which is all clothes: a dyed tunic over a shirt, a jerkin, a belt and a scarf. With
/// fewer sides there are fewer layers.
void add_clothes(Mesh& mesh, const Features& features, int sides);

}  // namespace inglewold
