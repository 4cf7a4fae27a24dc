#pragma once

#include "game/game.hpp"

namespace inglewold {

/// Such as "W A S D", as they are bound and as the player's layout marks them.
std::string movement_keys(const Game& game);

void show_photo_controls(Game& game, Photo& photo);

}  // namespace inglewold
