#pragma once

#include <vector>

#include "art/ground_page.hpp"

namespace inglewold {

/// The roads of a chunk as smooth curves, with no sign of the tiles that they are made of.
void add_road_stains(const Land& land, Tile chunk, std::vector<Stain>& stains);

}  // namespace inglewold
