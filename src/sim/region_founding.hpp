#pragma once

#include "sim/world.hpp"

namespace inglewold {

/// Puts a region round a new world's one village.
void found_region(World& world, const RegionSize& size, std::uint64_t seed);

}  // namespace inglewold
