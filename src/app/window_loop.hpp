#pragma once

#include "app/set_up.hpp"
#include "game/window.hpp"
#include "script/director.hpp"

namespace inglewold {

/// Until the player quits. The notes are shown at first, and the game is saved at last.
void play_in_a_window(Window& window, Playthrough& playthrough, Director& director,
                      const Look& look, const Options& options, const Settings& settings,
                      const std::vector<std::string>& notes);

}  // namespace inglewold
