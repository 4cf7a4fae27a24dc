#pragma once

#include "art/work.hpp"

namespace inglewold::kit {

// One tile of a field, with furrows along X that join those of its neighbours.
void add_field_soil(Work& work);
void add_field_shoots(Work& work);
void add_field_ripe(Work& work);
void add_field_stubble(Work& work);

// In farm_props.cpp.

void add_scarecrow(Work& work);

/// A hay rack and a trough.
void add_manger(Work& work);

/// Wattle from x = -1 to 1.
void add_pasture_fence(Work& work);

}  // namespace inglewold::kit
