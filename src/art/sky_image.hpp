#pragma once

#include <glm/vec3.hpp>

#include <filesystem>
#include <span>

#include "core/grid.hpp"

namespace inglewold {

inline constexpr int kWidestSkyImage = 2048;
/// No channel is more, so a texture of half floats stays finite.
inline constexpr float kBrightestSkyTexel = 65000;

/// The whole sky in linear light, twice as wide as it is high. The top edge is the zenith, and the
/// middle looks north with the east on its right. So a direction d is at
/// u = 0.5 + atan2(d.x, -d.z) / 2π and v = acos(d.y) / π.
///
/// The files are PNG, JPEG or Radiance: one panorama, one cross, or OpenGL's six faces in the order
/// +X -X +Y -Y +Z -Z. Anything else is an InputError.
Grid<glm::vec3> read_sky_image(std::span<const std::filesystem::path> files);

}  // namespace inglewold
