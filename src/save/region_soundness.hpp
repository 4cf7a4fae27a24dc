#pragma once

#include "sim/state.hpp"

namespace inglewold {

/// Whether a region that was read from a file names only what is there, with figures that the rules
/// can work on.
bool is_sound_region(const Region& region, const Content& content, Tick now);

}  // namespace inglewold
