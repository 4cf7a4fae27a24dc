#pragma once

#include "game/game.hpp"

namespace inglewold {

/// Such as "W A S D", as the player's layout marks those keys.
std::string movement_keys();

// Pages of the menu. Each says whether it was closed.

bool show_camera_page(Game& game);
/// What is changed there is kept in the settings file.
bool show_walking_page(Game& game);

void show_photo_controls(Game& game, Photo& photo);

}  // namespace inglewold
