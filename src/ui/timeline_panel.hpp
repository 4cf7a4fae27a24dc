#pragma once

#include "ui/desk.hpp"

namespace inglewold {

/// The button that opens the timeline.
void show_timeline_button(Game& game);

/// The town's history, to drag through. It takes the place of the tools.
void show_timeline(Game& game, Desk& desk);

}  // namespace inglewold
