#pragma once

#include "art/mesh.hpp"

namespace inglewold {

/// They snake out from a trunk of radius 0.35 m at the origin, and dive. There are three levels of
/// detail, of which the first has cards.
std::vector<Mesh> make_surface_roots(Random random);

}  // namespace inglewold
