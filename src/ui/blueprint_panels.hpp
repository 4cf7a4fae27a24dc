#pragma once

#include "ui/desk.hpp"

namespace inglewold {

// The contents of the panel above the tools.

/// The saved blueprints, while the copying tool is in hand.
void show_blueprint_shelf(Game& game, BlueprintDesk& desk);
void show_blueprint_in_hand(Game& game, BlueprintDesk& desk);

}  // namespace inglewold
