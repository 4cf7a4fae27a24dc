#pragma once

#include "art/work.hpp"

namespace inglewold::kit {

/// For 3 × 3 tiles: pale benches cut into the rock, and a crane.
void add_quarry(Work& work);

/// For 3 × 3 tiles: a timbered tunnel into a rusty knoll, with a winding wheel and a cart on rails.
void add_mine(Work& work);

/// An outcrop of the mine's rock, with rusty veins, as large as a boulder.
void add_ore_rock(Work& work);

}  // namespace inglewold::kit
