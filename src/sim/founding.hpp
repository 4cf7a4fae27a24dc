#pragma once

#include <memory>

#include "sim/scenario.hpp"
#include "sim/world.hpp"

namespace inglewold {

/// A new game: plants the land and sets the scenario down at its camp site. Throws an InputError if
/// one of the scenario's buildings fits nowhere.
World found_world(std::shared_ptr<const Content> content, const Scenario& scenario, Land land,
                  std::uint64_t seed);

}  // namespace inglewold
