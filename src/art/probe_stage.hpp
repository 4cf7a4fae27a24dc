#pragma once

#include <array>
#include <memory>
#include <span>
#include <vector>

#include "art/models.hpp"

namespace inglewold {

/// Something that stands in the light.
struct ProbeCaster {
  const Mesh* mesh = nullptr;
  /// The rows of its transform, from the middle of its chunk's first tile at height 0.
  std::array<glm::vec4, 3> placement{};
  Colour dye{1};
};

/// The level of a model that is traced: a coarse one without cards.
const Mesh& probe_proxy_of(const ModelLibrary& library, const Model& model, int variant);

/// What is traced of a chunk.
struct ProbeChunk {
  std::array<float, kChunkArea> heights_m{};  ///< At the middles of its tiles, row by row.
  std::array<Colour, kChunkArea> colours{};
  std::vector<ProbeCaster> casters;
};

/// A block's chunk and the eight round it, row by row.
using ProbeSite = std::array<ProbeChunk, 9>;

/// What a triangle does to light. Its colours are linear.
struct ProbeFacet {
  /// Leaves and twigs have two sides, and gaps that rays go on through.
  enum class Kind : std::uint8_t { kGround, kSolid, kPorous };

  glm::vec3 normal;
  Colour reflects;
  Colour transmits;
  Kind kind;
  std::array<std::uint8_t, 3> padding{};  ///< So that all of its bytes can be hashed.
};

/// What a ray meets, nearest first: any leaves, and then whatever stops it.
struct ProbeSighting {
  /// So many crowns' surfaces stop a ray too.
  static constexpr int kMostHits = 6;
  struct Hit {
    float distance_m;
    std::uint32_t facet;
    auto operator<=>(const Hit&) const = default;
  };

  std::array<Hit, kMostHits> hits{};
  int count = 0;
  bool is_stopped = false;

  [[nodiscard]] std::span<const Hit> met() const { return std::span(hits).first(count); }
};

/// A site as triangles for Embree. Places count from the middle of the block's first tile. It keeps
/// its memory from one site to the next.
class ProbeStage {
 public:
  ProbeStage();
  ~ProbeStage();

  /// Returns a hash of all that could be traced.
  std::uint64_t set(const ProbeSite& site);
  /// Call it between set() and cast().
  void prepare_for_rays();

  /// Any number of threads may cast at once.
  [[nodiscard]] ProbeSighting cast(const glm::vec3& from, const glm::vec3& way,
                                   float reach_m) const;

  [[nodiscard]] const ProbeFacet& facet(std::uint32_t number) const { return facets_[number]; }
  /// Tiles beyond the site read as the nearest in it.
  [[nodiscard]] glm::vec3 ground_point(Tile tile) const;
  [[nodiscard]] const ProbeFacet& ground_facet(Tile tile) const;

 private:
  struct Embree;

  void add_ground(const ProbeSite& site);
  void add_caster(const ProbeCaster& caster, const glm::vec3& offset);
  void add_facet(const glm::uvec3& corners, const Colour& colour, ProbeFacet::Kind kind,
                 bool is_a_leaf);

  std::vector<glm::vec3> points_;  ///< The ground's come first, and so do its facets.
  std::vector<glm::uvec3> corners_;
  std::vector<ProbeFacet> facets_;
  std::unique_ptr<Embree> embree_;  ///< Made for the first rays.
};

}  // namespace inglewold
