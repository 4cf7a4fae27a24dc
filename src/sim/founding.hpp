#pragma once

#include <memory>

#include "sim/scenario.hpp"
#include "sim/world.hpp"

namespace inglewold {

/// A new game: plants the land and sets the scenario down at its camp site. Throws an InputError if
/// one of the scenario's buildings fits nowhere.
///
/// For more than one copy, up to kMaxVillages, the land must be a repeating valley of kPlotTiles.
/// Each copy is a village with the same layout and people of its own.
World found_world(std::shared_ptr<const Content> content, const Scenario& scenario, Land land,
                  std::uint64_t seed, int copies = 1);

}  // namespace inglewold
