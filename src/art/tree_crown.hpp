#pragma once

#include "art/tree_form.hpp"

namespace inglewold {

// Ways to put leaves on a form, finest first. All are lit as if the crown and its lobes were
// smooth, which makes the leaves read as one mass and keeps the colour from level to level.

/// Cards of a few leaves each, round every tuft.
void add_crown_of_sprays(Mesh& mesh, const TreeForm& form, int cards_per_tuft, Random random);
/// Larger cards of many leaves, round every lobe.
void add_crown_of_masses(Mesh& mesh, const TreeForm& form, int cards_per_lobe, float scale,
                         Random random);

/// A solid ball for each lobe. See ball_of_detail().
void add_solid_lobes(Mesh& mesh, const TreeForm& form, int detail, float scale, Random random);
/// One skin over all the lobes.
void add_solid_crown(Mesh& mesh, const TreeForm& form);

/// Opaque clusters of leaves, which break up the outline and the surface of a solid crown.
struct LeafParasols {
  int per_lobe = 0;
  int corners = 0;  ///< Even, for every other one is a notch.
  float size = 0;   ///< In radii of a lobe.
};
void add_leaf_parasols(Mesh& mesh, const TreeForm& form, const LeafParasols& parasols,
                       Random random);

}  // namespace inglewold
