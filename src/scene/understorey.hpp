#pragma once

#include "scene/furnishing.hpp"

namespace inglewold {

/// As much young growth as the look asks for, in a chunk on the map. It stands only where nothing
/// can be built: on the tile of a grown tree, with which it goes, or on a crag.
void add_understorey(const Setting& setting, const WorldView& view, Tile chunk,
                     std::vector<Fixture>& fixtures);

}  // namespace inglewold
