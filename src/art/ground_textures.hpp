#pragma once

#include <array>
#include <vector>

#include "art/image.hpp"

namespace inglewold {

enum class GroundLayer : std::uint8_t {
  kGrass,
  kLitter,
  kMoss,
  kRock,
  kDirt,
  kGravel,
  kMud,
  kNeedles
};
inline constexpr int kGroundLayers = 8;
inline constexpr int kGroundTextureTexels = 256;
/// The ground that a texture covers before it repeats.
inline constexpr float kSoilTextureM = 4;
inline constexpr float kRockTextureM = 11;

/// A square that tiles. Alpha is the height of its surface.
struct GroundTexture {
  std::vector<Image> levels;  ///< Each half as wide as the one before, down to one texel.
  Colour mean;
};

/// By layer. They are painted when first asked for.
const std::array<GroundTexture, kGroundLayers>& ground_textures();

}  // namespace inglewold
