#pragma once

#include "art/folk_rig.hpp"

namespace inglewold {

/// Below it, clothes hang from the four bones of the skirt.
inline constexpr float kWaistM = 0.51F;

/// For all that is worn round the trunk, so that no layer can pass through another.
Binding binding_of_clothes(const glm::vec3& position);

/// Fills in the skirt's bones from the rest of the palette. Each shears the cloth out of the way of
/// the legs, and gathers it up off a seat. A turn would pull the cloth away from the waist.
void drape_skirt(BonePalette& palette);

}  // namespace inglewold
