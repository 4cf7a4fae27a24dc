#pragma once

#include "art/mesh.hpp"
#include "art/species.hpp"

namespace inglewold {

// Each gives levels of detail, finest first. The same species and stream give the same plant.

/// In six levels, of which the first two have cards. The leaves take the dye.
std::vector<Mesh> make_broadleaf(const Species& species, Random random);
/// The same without leaves.
std::vector<Mesh> make_bare_broadleaf(const Species& species, Random random);

/// To be drawn over the plant in leaf. Each of up to four quarters adds to those before it.
std::vector<Mesh> make_berries(const Species& species, Random random, int quarters);

}  // namespace inglewold
