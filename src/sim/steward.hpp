#pragma once

#include <span>
#include <vector>

#include "sim/commands.hpp"

namespace inglewold {

/// The automatic player: fills `orders` with what it would order now. It remembers nothing, and
/// knows buildings and goods by what they do and by its file of wants.
void steward_commands(const World& world, std::vector<Command>& orders);

/// What it would order in one village if it were that village's turn.
std::vector<Command> steward_advice(const World& world, VillageId village);

/// The tree nearest to a village's centre that could be marked, gives a good that there is a
/// `shortfall` of, and is not among `chosen`; or none.
ResourceId next_tree_to_mark(const World& world, VillageId village, std::span<const int> shortfall,
                             std::span<const ResourceId> chosen);

}  // namespace inglewold
