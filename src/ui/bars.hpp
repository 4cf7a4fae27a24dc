#pragma once

#include "ui/desk.hpp"

namespace inglewold {

// The panels that are always on the screen.

/// How the village stands, and the buttons of the ledgers.
void show_status(Game& game, Desk& desk);
void show_clock(Game& game, Desk& desk);
/// With the shelf of buildings that is open, or the building that is in hand.
void show_tools(Game& game, Desk& desk);

}  // namespace inglewold
