#pragma once

#include "sim/view.hpp"

namespace inglewold {

/// An item: the year round its rim, the day within that, and the weather in the middle.
void show_dial(const WorldView& view, float size_ems);

/// The tooltip of the item before it: the hour, the weather to come, and the days until winter.
void explain_the_time(const WorldView& view);

}  // namespace inglewold
