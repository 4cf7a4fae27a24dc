#pragma once

#include "sim/world.hpp"

namespace inglewold {

/// Puts trees, bushes and boulders all over the land, each where its kind likes to grow. No two
/// touch, so a wood can always be walked through.
Pool<Resource> plant_land(const Land& land, const Content& content, std::uint64_t seed);

/// Adds whatever it takes for the camp to have each kind's `near_camp` within an easy walk.
void plant_near_camp(World& world, std::uint64_t seed);

}  // namespace inglewold
