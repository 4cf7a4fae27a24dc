#pragma once

#include "game/game.hpp"

namespace inglewold {

// The panels that are always on the screen.

/// `list_is_open` is the list of folk, which its button opens and closes.
void show_stock(const WorldView& view, bool& list_is_open);
void show_clock(Game& game);
void show_tools(Game& game);

}  // namespace inglewold
