#pragma once

#include "art/work.hpp"

// Each is for 3 × 3 tiles.
namespace inglewold::kit {

/// Pale benches cut into the rock, and a crane.
void add_quarry(Work& work);

/// A timbered tunnel into a rusty knoll, with a winding wheel and a cart on rails.
void add_mine(Work& work);

}  // namespace inglewold::kit
