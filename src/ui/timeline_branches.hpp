#pragma once

#include "ui/timeline_track.hpp"

namespace inglewold {

/// A thin track for each of the other branches, from where it parts from the one that is shown.
void show_other_branches(Game& game, const TimeScale& scale);

}  // namespace inglewold
