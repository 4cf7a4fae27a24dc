#pragma once

#include "ui/desk.hpp"

namespace inglewold {

/// The ledger that is open, or else the most pressing advice.
void show_ledger(Game& game, Desk& desk);

}  // namespace inglewold
