#pragma once

#include <functional>

#include "save/playthrough.hpp"

namespace inglewold {

inline constexpr Tick kStretchTicks = 3 * kTicksPerHour;

/// Runs a game on in stretches, with a progress bar if that takes long and standard error is
/// a terminal. After each stretch it asks `should_stop`, if there is one.
void run_with_progress(Playthrough& playthrough, Tick ticks,
                       const std::function<bool()>& should_stop = {});

}  // namespace inglewold
