#pragma once

#include "art/image.hpp"

namespace inglewold {

/// How a painted picture stands out in relief.
struct SurfaceRelief {
  float steepness = 1;  ///< The slope that a whole step of height makes from one texel to the next.
  float roughness = 1;  ///< At its highest points. The hollows gather dust, and are rougher.
};

/// From heights between 0 and 1, which tile: red and green are a normal's X and Y about a half,
/// blue is roughness, and alpha how open to the sky a texel is.
Image surface_map_of(const Grid<float>& heights, const SurfaceRelief& relief);

/// Of a picture whose alpha is its height.
Image surface_map_by_alpha(const Image& picture, const SurfaceRelief& relief);

/// Of one that is darker where it is deeper, as bark is.
Image surface_map_by_shade(const Image& picture, const SurfaceRelief& relief);

}  // namespace inglewold
