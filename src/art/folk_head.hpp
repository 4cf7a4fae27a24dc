#pragma once

#include "art/clay.hpp"
#include "art/kin.hpp"

namespace inglewold {

/// Skull, muzzle, cheeks and ears, where they are on a villager who stands.
Clay head_clay(const Features& features);

/// Nose and eyes, set into the head. `detail` is that of their balls; at 2 there is a smile too.
void add_face(Mesh& mesh, const Clay& head, const Features& features, int detail);

}  // namespace inglewold
