#pragma once

#include "game/game.hpp"

namespace inglewold {

/// Stalled systems, and passing news. Clicks go through them.
void show_notices(const Game& game);

}  // namespace inglewold
