#pragma once

#include "ui/desk.hpp"
#include "ui/panel_names.hpp"

namespace inglewold {

/// The one that is open.
void show_ledger(Game& game, Desk& desk);

}  // namespace inglewold
