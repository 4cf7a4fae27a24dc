#pragma once

#include "game/game.hpp"

namespace inglewold {

void show_photo_controls(Game& game, Photo& photo);

}  // namespace inglewold
