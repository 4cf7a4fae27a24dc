#pragma once

#include "art/mesh.hpp"
#include "art/species.hpp"

namespace inglewold {

/// One of the great billows of a crown, at the end of a bough.
struct CrownLobe {
  glm::vec3 centre;
  glm::vec3 radii;
  glm::vec3 downhill{};  ///< Level, and as long as the lobe is steep.
  float lightness = 0;
  std::vector<glm::vec3> tufts;  ///< The middles of the smaller billows that cover it.

  /// From a place in a unit ball to the same place in the lobe.
  [[nodiscard]] glm::vec3 at(const glm::vec3& place) const {
    const glm::vec3 offset = place * radii;
    return centre + offset - kUp * glm::dot(offset, downhill);
  }

  /// The inverse of at().
  [[nodiscard]] glm::vec3 in_ball(const glm::vec3& point) const {
    const glm::vec3 offset = point - centre;
    return (offset + kUp * glm::dot(offset, downhill)) / radii;
  }
};

/// A point on the axis of a trunk or a branch.
struct WoodKnot {
  glm::vec3 centre;
  float radius = 0;
  float from_root_m = 0;  ///< Along the wood.
};
using WoodLine = std::vector<WoodKnot>;

/// The skeleton of one plant, which all its levels of detail share in every season.
struct TreeForm {
  Species species;
  glm::vec3 middle{};  ///< Of the crown.
  std::vector<CrownLobe> lobes;
  WoodLine trunk;                ///< A bush has a stump under the ground.
  std::vector<WoodLine> boughs;  ///< One to each lobe, each after the one that it grows from.
  std::vector<WoodLine> twigs;   ///< One to each tuft.
};

TreeForm grow_tree_form(const Species& species, Random& random);

/// A branch from a fork to a point. It belongs to the species in how it bends.
WoodLine grow_branch(const Species& species, const WoodKnot& fork, const glm::vec3& end, int knots,
                     Random& random);

/// `along` runs from 0 to 1.
WoodKnot knot_along(const WoodLine& line, float along);

/// Wood and leaves sway alike, so that they stay together.
inline float tree_sway_at(const glm::vec3& point) {
  constexpr float kFullSwayHeight = 10;
  return point.y / kFullSwayHeight;
}

}  // namespace inglewold
