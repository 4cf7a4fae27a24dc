#pragma once

#include "sim/world.hpp"

namespace inglewold {

/// The heart of a settlement as a visitor sees it at this hour: a world of its own, with its own
/// land, whose people are from its roll. Its ids mean nothing in `home`, which it never changes.
World found_neighbour(const World& home, SettlementId id);

}  // namespace inglewold
