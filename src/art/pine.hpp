#pragma once

#include "art/mesh.hpp"

namespace inglewold {

/// A Scots pine in six levels of detail, finest first, of which the first two have cards.
std::vector<Mesh> make_pine(Random random);

}  // namespace inglewold
