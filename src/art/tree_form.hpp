#pragma once

#include "art/mesh.hpp"
#include "art/species.hpp"

namespace inglewold {

/// One of the great billows of a crown, at the end of a bough.
struct CrownLobe {
  glm::vec3 centre;
  glm::vec3 radii;
  float lightness = 0;
  std::vector<glm::vec3> tufts;  ///< The middles of the smaller billows that cover it.
};

/// A point on the axis of a trunk or a branch.
struct WoodKnot {
  glm::vec3 centre;
  float radius = 0;
  float from_root_m = 0;  ///< Along the wood.
};
using WoodLine = std::vector<WoodKnot>;

/// The skeleton of one broadleaf plant, which all its levels of detail share in every season.
struct TreeForm {
  Species species;
  glm::vec3 middle{};  ///< Of the crown.
  std::vector<CrownLobe> lobes;
  WoodLine trunk;                ///< A bush has a stump under the ground.
  std::vector<WoodLine> boughs;  ///< One to each lobe, each after the one that it grows from.
  std::vector<WoodLine> twigs;   ///< One to each tuft.
};

TreeForm grow_tree_form(const Species& species, Random& random);

/// `along` runs from 0 to 1.
WoodKnot knot_along(const WoodLine& line, float along);

/// Wood and leaves sway alike, so that they stay together.
inline float tree_sway_at(const glm::vec3& point) {
  constexpr float kFullSwayHeight = 10;
  return point.y / kFullSwayHeight;
}

}  // namespace inglewold
