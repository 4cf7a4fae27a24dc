#pragma once

#include "game/game.hpp"

namespace inglewold {

/// For the item before it: some words, and the key that does the same.
void key_tooltip(const Game& game, std::string_view words, KeyAction action);

/// Such as "W A S D", as they are bound and as the player's layout marks them.
std::string movement_keys(const Game& game);

}  // namespace inglewold
