#pragma once

#include "art/cladding.hpp"

// Stone as it looks from close by.
namespace inglewold::kit {

/// Covers a sheet with uneven courses of single bevelled stones, bedded in mortar.
void add_stonework(Work& work, const Sheet& sheet, glm::ivec2 cells, const Colour& colour);

/// A worn stone that lies by itself, with moss at its foot.
void add_cobble(Mesh& mesh, const glm::vec3& centre, const glm::vec3& radii, Random& random);

}  // namespace inglewold::kit
