#pragma once

#include "scene/setting.hpp"

namespace inglewold {

/// The worn earth and the shade that a chunk's roads, trees and buildings leave on the ground.
void add_chunk_stains(const Setting& setting, const WorldView& view, Tile chunk,
                      std::vector<Stain>& stains);

}  // namespace inglewold
