#pragma once

#include "art/ground_textures.hpp"

namespace inglewold {

/// A square that tiles, kGroundTextureTexels a side. Alpha is the height of its surface.
Grid<glm::vec4> paint_ground_layer(GroundLayer layer);

}  // namespace inglewold
