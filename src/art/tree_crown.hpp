#pragma once

#include "art/shapes.hpp"
#include "art/tree_form.hpp"

namespace inglewold {

/// Lit as if the crown and its lobes were smooth, which makes the leaves read as one mass and keeps
/// the colour from level to level.
SurfacePoint foliage_at(const TreeForm& form, const CrownLobe& lobe, const glm::vec3& point,
                        float lightness);

/// Cards of a few leaves each, round every tuft.
void add_crown_of_sprays(Mesh& mesh, const TreeForm& form, Random random);
/// Larger cards of many leaves, round every lobe.
void add_crown_of_masses(Mesh& mesh, const TreeForm& form, int cards_per_lobe, float scale,
                         Random random);

}  // namespace inglewold
