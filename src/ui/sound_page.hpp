#pragma once

#include "game/game.hpp"

namespace inglewold {

/// A page of the menu, which says whether it was closed. What is changed there is kept in the
/// settings file.
bool show_sound_page(Game& game);

}  // namespace inglewold
