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
/// One skin over all the lobes, with a few dabs that keep its outline ragged.
void add_solid_crown(Mesh& mesh, const TreeForm& form, int detail, int dabs, Random random);

/// Opaque strokes that break up the outline and the surface of solid lobes. Their size is in radii
/// of a lobe.
void add_leaf_dabs(Mesh& mesh, const TreeForm& form, int per_lobe, float size, Random random);

}  // namespace inglewold
