#pragma once

#include <array>
#include <cmath>

#include "art/colour.hpp"
#include "core/tile.hpp"

// A block of light probes covers a chunk, with a column of them over the middle of each tile.
namespace inglewold {

inline constexpr int kProbeLayers = 8;
inline constexpr int kProbesInABlock = kProbeLayers * kChunkArea;

/// The layers' heights over the ground are a quadratic, which probes.glsl also has.
inline constexpr float kLowestProbeM = 0.3F;
inline constexpr float kProbeStepM = 0.65F;
inline constexpr float kProbeSpreadM = 0.39F;

constexpr float height_of_probe_layer(int layer) {
  const auto steps = static_cast<float>(layer);
  return kLowestProbeM + steps * (kProbeStepM + steps * kProbeSpreadM);
}

inline int probe_layer_nearest(float height_m) {
  const float over_m = std::max(0.0F, height_m - kLowestProbeM);
  const float root = std::sqrt(kProbeStepM * kProbeStepM + 4 * kProbeSpreadM * over_m);
  return std::min(kProbeLayers - 1,
                  static_cast<int>((root - kProbeStepM + kProbeSpreadM) / (2 * kProbeSpreadM)));
}

/// `tile` counts from the block's corner.
constexpr int index_of_probe(Tile tile, int layer) {
  return layer * kChunkArea + tile.y * kChunkTiles + tile.x;
}

/// Light is baked for the sky, which is source 0, and for a ring of low suns and one of high.
inline constexpr int kLowProbeSuns = 7;
inline constexpr int kHighProbeSuns = 4;
inline constexpr int kProbeSources = 1 + kLowProbeSuns + kHighProbeSuns;

/// For any source but the sky.
glm::vec3 way_to_probe_sun(int source);

/// The light at a probe, in linear units.
struct ProbeValues {
  /// The share of the sky that a surface sees, against the same in the open. Y is for one that
  /// faces up and W the mean for upright ones; X and Z are what facing east or south adds to that.
  glm::vec4 sky{0};
  /// Irradiance by bounces and through leaves, as a mean over all normals. W is what facing up
  /// adds to the mean of its three colours.
  glm::vec4 sky_bounce{0};
  glm::vec4 sun_bounce{0};
};

/// A block's light for every source, as it is kept.
struct BakedProbes {
  using Bytes = std::array<glm::u8vec4, kProbesInABlock>;

  Bytes sky;
  std::array<Bytes, kProbeSources> bounces;

  bool operator==(const BakedProbes&) const = default;
};

glm::u8vec4 pack_probe_sky(const glm::vec4& sky);
glm::u8vec4 pack_probe_bounce(const glm::vec4& bounce);

/// Reads baked light for a sun that stands anywhere, by blending the four baked ones round it.
class ProbeReader {
 public:
  explicit ProbeReader(const glm::vec3& to_sun);

  [[nodiscard]] ProbeValues read(const BakedProbes& baked, int index) const;

 private:
  struct Share {
    int source;
    float weight;
  };

  std::array<Share, 4> shares_{};
};

}  // namespace inglewold
