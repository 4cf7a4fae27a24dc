#pragma once

#include "ui/desk.hpp"

namespace inglewold {

// What comes and goes over the picture.

/// The panel for the person, the building or the good that is selected, if any.
void show_selection(Game& game, Desk& desk);
/// Stalled systems, and passing news. Clicks go through them.
void show_notices(const Game& game);
/// Asks before the only fire or store is demolished.
void show_doubt(Game& game, const Doubt& doubt);
/// Why the village has died out, if it has.
void show_fate(Game& game, Desk& desk);

}  // namespace inglewold
