#pragma once

#include <array>
#include <cstddef>
#include <vector>

#include "art/probe_grid.hpp"

// The light probes' textures wrap round, so a place keeps its texel as the camera moves.
// probes.glsl has the same sizes and distances.
namespace inglewold {

inline constexpr int kProbeBlocksAcross = 8;
inline constexpr int kProbeTexelsAcross = kProbeBlocksAcross * kChunkTiles;
/// Across the ground from the eye: how far baked light is used, and how far the blocks' ground is.
inline constexpr float kProbeReachM = 96;
inline constexpr float kProbeGroundReachM = 108;
/// Beyond that there is a coarse map of the ground, with a texel for every so many tiles.
inline constexpr int kTilesInAFarProbeTexel = 6;

/// What the shaders need for an estimate of the light, and for finding a point's layer.
struct ProbeGround {
  float height_m = 0;
  float baked = 0;   ///< How far baked light has taken over from the estimate, from 0 to 1.
  float crowns = 0;  ///< How thick they are, from 0 to 1.
  float snow = 0;
};

/// One block, as the textures have it.
struct ProbeTexels {
  std::array<ProbeGround, kChunkArea> ground{};
  /// The three members of ProbeValues, each multiplied by `baked`.
  std::array<std::array<glm::vec4, kProbesInABlock>, 3> light{};
};

using FarProbeGround =
    std::array<ProbeGround, std::size_t{kProbeTexelsAcross} * kProbeTexelsAcross>;

/// What has changed in the probes since the last frame.
struct ProbeField {
  struct Upload {
    Tile chunk;
    const ProbeTexels* texels;
  };

  std::vector<Upload> uploads;
  const FarProbeGround* far_ground = nullptr;
};

/// Where a place falls in a square that wraps round.
constexpr Tile wrapped_into(Tile place, int across) {
  return place - Tile{floor_divide(place.x, across), floor_divide(place.y, across)} * across;
}

}  // namespace inglewold
