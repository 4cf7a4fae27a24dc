#pragma once

#include "nav/portals.hpp"

namespace inglewold {

/// Works out every way across the square of ground round a line, from its rim on one side to its
/// rim on the other, and adds portals until none of those ways is much dearer for having to pass
/// one. That finds the doors, fords and corners that the line's own tiles do not show.
void add_portals_against_detours(Instructions instructions, const CostGrid& costs,
                                 const ChunkLine& line, LinePortals& portals);

}  // namespace inglewold
