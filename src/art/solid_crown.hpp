#pragma once

#include "art/tree_form.hpp"

namespace inglewold {

// Ways to put leaves on a form without cards. A dab is an opaque stroke that breaks up the outline
// and the surface of something solid, and its size is in radii of a lobe.

/// The lobes are made as large as their cards make them look, and neighbours merge until there are
/// no more than `most`.
TreeForm with_solid_lobes(TreeForm form, std::size_t most = SIZE_MAX);

/// A solid ball for each lobe. See ball_of_detail().
void add_solid_lobes(Mesh& mesh, const TreeForm& form, int detail, float scale, Random random);

/// The same in at most 2 * sides triangles each.
void add_far_lobes(Mesh& mesh, const TreeForm& form, int sides, float scale, Random random);

struct Dabs {
  int per_lobe = 0;
  float size = 0;
  int most_triangles = 0;  ///< In the whole mesh. The dabs thin out evenly to keep to it.
};
void add_leaf_dabs(Mesh& mesh, const TreeForm& form, const Dabs& dabs, Random random);

}  // namespace inglewold
