#pragma once

#include <utility>

#include "art/tree_form.hpp"

namespace inglewold {

// Ways to put leaves on a form without cards. A dab is an opaque stroke that breaks up the outline
// and the surface of something solid, and its size is in radii of a lobe.

/// A solid ball for each lobe. See ball_of_detail().
void add_solid_lobes(Mesh& mesh, const TreeForm& form, int detail, float scale, Random random);

struct Dabs {
  int per_lobe = 0;
  float size = 0;
  int most_triangles = 0;  ///< In the whole mesh. The dabs thin out evenly to keep to it.
};
void add_leaf_dabs(Mesh& mesh, const TreeForm& form, const Dabs& dabs, Random random);

/// A point on a skin that is stretched over all the lobes, and the lobe that holds it up there.
std::pair<glm::vec3, const CrownLobe&> crown_skin_at(const TreeForm& form, const glm::vec3& way);
/// In 2 * sides * rings triangles.
void add_crown_skin(Mesh& mesh, const TreeForm& form, int sides, int rings, Random random);
void add_skin_dabs(Mesh& mesh, const TreeForm& form, int dabs, float size, Random random);

}  // namespace inglewold
