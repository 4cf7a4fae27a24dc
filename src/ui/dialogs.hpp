#pragma once

#include "ui/desk.hpp"

namespace inglewold {

/// Asks before the only fire or store is demolished.
void show_doubt(Game& game, const Doubt& doubt);
/// Why the village has died out, if it has.
void show_fate(Game& game, Desk& desk);

}  // namespace inglewold
