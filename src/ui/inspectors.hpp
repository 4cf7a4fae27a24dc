#pragma once

#include "game/game.hpp"

namespace inglewold {

/// The panel for the person or the building that is selected, if any.
void show_selection(Game& game);

/// Everyone, with what they are doing. A click selects them and takes the camera there.
/// Returns how far down the screen it ends.
float show_folk_list(Game& game, float from_top_ems);

}  // namespace inglewold
