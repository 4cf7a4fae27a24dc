#pragma once

#include "art/imported_coat.hpp"

namespace inglewold::imported {

/// What a glTF material says of how its surface takes the light.
struct SurfaceMaps {
  Decal normals;
  Decal roughness;  ///< In its green.
  Decal occlusion;  ///< In its red.
  float normal_scale = 1;
  float roughness_factor = 1;
  float occlusion_strength = 1;
};

/// All three as Coat::surfaces, which is laid like the largest. It has no image if they have none.
Decal packed_surfaces(const SurfaceMaps& maps);

}  // namespace inglewold::imported
