#pragma once

#include "terrain/land.hpp"

namespace inglewold {

/// On land that has its water and its camp: lays the easiest loop that passes the camp, over a
/// stream if one is near, and finds along it the landmarks that the land still lacks.
void survey_land(Land& land);

}  // namespace inglewold
