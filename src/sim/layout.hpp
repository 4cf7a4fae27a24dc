#pragma once

#include "sim/scenario.hpp"
#include "sim/world.hpp"

namespace inglewold {

/// Sets a scenario's lanes and buildings down at the camp site of a world that has none, and clears
/// the ground for them. The buildings are empty, and take the pool's slots in the scenario's order.
/// Throws an InputError if one fits nowhere.
void lay_out(World& world, const Scenario& scenario);

}  // namespace inglewold
