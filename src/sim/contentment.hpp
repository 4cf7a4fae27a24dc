#pragma once

#include "sim/world.hpp"

namespace inglewold {

/// Of a hundred, as things stand.
int contentment_of(const World& world, const Person& person);

/// Sets everyone's contentment, and the village's.
void reckon_contentment(World& world, VillageId village);

}  // namespace inglewold
