#pragma once

#include "art/house.hpp"

// What shows from close by while a house is going up.
namespace inglewold::kit {

inline constexpr unsigned kRawDaub = 0xc2a57c;

/// Joists and some floorboards, timber lying ready, and a scaffold once there are walls.
void add_building_site(Work& work, const House& house);

/// Rods woven between staves, daubed as far up as the work has got.
void add_wattle_and_daub(Work& work, const House& house, const Wall& wall);

}  // namespace inglewold::kit
