#pragma once

#include "sim/world.hpp"

namespace inglewold {

/// Once a day: a share of each pile in stock goes bad, by its good, its store and the season. What
/// a task has claimed is spared. It also begins the day's page in the village's books.
void spoil_goods(World& world, VillageId village);

}  // namespace inglewold
