#pragma once

#include "app/window_loop.hpp"

namespace inglewold {

/// Loads a world behind the loading screen, and plays it. If the player quits from there and it
/// `reports`, it prints what `sim` would.
Exit load_and_play(Venue& venue, WorldOptions world, bool is_guided, bool reports);

Exit visit_the_workshop(Window& window, const Options& options);

/// The title screen and whatever is chosen there, until the player quits.
void play_from_the_title(Venue& venue, bool reports);

}  // namespace inglewold
