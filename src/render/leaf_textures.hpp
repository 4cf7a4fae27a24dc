#pragma once

#include "frame/features.hpp"
#include "render/gl_objects.hpp"

namespace inglewold {

/// The leaf atlas that a look asks for.
Texture make_leaf_colours(const LookFeatures& features);
/// Its normal, roughness and occlusion map.
Texture make_leaf_surfaces(const LookFeatures& features);

}  // namespace inglewold
