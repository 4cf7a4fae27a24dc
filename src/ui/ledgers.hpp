#pragma once

#include "ui/desk.hpp"

namespace inglewold {

// The panels that hang down the left side of the screen.
inline constexpr const char* kLedgerPanel = "ledger";
inline constexpr const char* kAdvicePanel = "advice";

/// The one that is open.
void show_ledger(Game& game, Desk& desk);

}  // namespace inglewold
