#pragma once

#include "sim/commands.hpp"

namespace inglewold {

/// The steward's dealings with the region: its standing orders, its answers, and what it sends to
/// keep its word.
void add_trade_advice(const World& world, std::vector<Command>& orders);

}  // namespace inglewold
