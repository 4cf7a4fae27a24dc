#pragma once

#include <optional>

#include "sim/world.hpp"

namespace inglewold {

/// The nearest piece of the first kind of work in a job's list that there is any of.
std::optional<Task> find_work(const World& world, JobId job, Tile from);

/// The nearest bush or the like that is ripe and free, and gives a good.
std::optional<Task> find_gathering(const World& world, Tile from, GoodId good, int range_tiles);

/// To be called where work may have appeared: hands it to the nearest idle people.
void offer_work(World& world, Tile near);

}  // namespace inglewold
