#pragma once

#include "art/mesh.hpp"

namespace inglewold {

// Young trees about 1.2 m tall, finest level first.

/// In three levels, of which the first has cards. The leaves take the dye.
std::vector<Mesh> make_whip(Random random);
/// The same plant from the same stream, in two plain levels.
std::vector<Mesh> make_bare_whip(Random random);
/// In three levels, of which the first has cards.
std::vector<Mesh> make_young_conifer(Random random);

}  // namespace inglewold
