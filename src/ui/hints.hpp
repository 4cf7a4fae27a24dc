#pragma once

#include "game/game.hpp"

namespace inglewold {

// What is drawn at places in the world.

/// Beside the pointer: what a click would do, or why it would be refused.
void show_pointer_hint(Game& game);
/// Over each building that is in trouble, with the good that it waits for.
void show_trouble_markers(const Game& game);

}  // namespace inglewold
