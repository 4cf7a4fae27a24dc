#pragma once

#include <span>
#include <vector>

#include "art/probe_grid.hpp"
#include "art/probe_stage.hpp"

namespace inglewold {

/// A number for each source of light, so that one ray serves them all.
using BySource = std::array<float, kProbeSources>;
using ColoursBySource = std::array<BySource, 3>;

struct ProbeRay {
  glm::vec3 way;
  float reach_m;
};

/// Rays that are spread evenly over the sphere. The four patterns fill one another's gaps.
std::vector<ProbeRay> probe_rays(int count, int pattern);
inline constexpr int kProbeRayPatterns = 4;

/// So that any square of four places has every pattern.
constexpr int probe_ray_pattern_at(Tile place) {
  return (place.x % 2 != 0 ? 1 : 0) + (place.y % 2 != 0 ? 2 : 0);
}

/// The sky that some rays find, as ProbeValues has it.
glm::vec4 sky_sighted(std::span<const ProbeRay> rays, std::span<const ProbeSighting> sightings);

/// Whether the rays start inside a trunk, a rock or a building.
bool is_sighted_from_within(const ProbeStage& stage, std::span<const ProbeRay> rays,
                            std::span<const ProbeSighting> sightings);

/// Irradiance as a mean over all normals, and what facing up adds to the mean of its colours.
struct BouncedLight {
  ColoursBySource mean{};
  BySource upward{};
};

/// A coarse grid over a block and its margin, which says how whatever a ray meets is lit. So a
/// bounce costs no rays of its own. Each column must go through both steps in turn, and all of them
/// through the first before any goes through the second.
class ProbeRelay {
 public:
  static constexpr int kAcross = 15;
  static constexpr int kColumns = kAcross * kAcross;

  /// The stage must outlive it.
  explicit ProbeRelay(const ProbeStage& stage);

  void find_direct_light(int column);
  void find_first_bounce(int column);

  /// After both steps, what two bounces bring along some rays.
  [[nodiscard]] BouncedLight gather(const glm::vec3& from, std::span<const ProbeRay> rays,
                                    std::span<const ProbeSighting> sightings) const {
    return gather(from, rays, sightings, true);
  }

 private:
  static constexpr int kRays = 20;

  struct Station {
    std::array<ProbeSighting, kRays> sightings;
    bool is_buried = false;
  };

  [[nodiscard]] BouncedLight gather(const glm::vec3& from, std::span<const ProbeRay> rays,
                                    std::span<const ProbeSighting> sightings,
                                    bool with_first_bounce) const;
  /// Adds a share of what a facet at a point sends back along a ray.
  void add_exitance(const ProbeFacet& facet, const glm::vec3& point, const glm::vec3& way,
                    float share, bool with_first_bounce, ColoursBySource& sum) const;
  [[nodiscard]] glm::vec3 point_of_station(int column, int layer) const;
  [[nodiscard]] int station_nearest(const glm::vec3& point) const;
  [[nodiscard]] const std::vector<ProbeRay>& rays_of(int column) const;

  const ProbeStage& stage_;
  std::array<std::vector<ProbeRay>, kProbeRayPatterns> rays_;
  std::array<ProbeRay, kProbeSources> to_sources_{};
  /// A surface takes max(0, these . (normal, 1)) of each source's light.
  std::array<BySource, 4> facing_terms_{};
  std::vector<Station> stations_;  ///< Column by column, like the next two.
  std::vector<BySource> direct_;   ///< How much of each source is in sight.
  std::vector<ColoursBySource> first_bounce_;
};

}  // namespace inglewold
