#pragma once

#include "sim/state.hpp"

namespace inglewold {

// A state that was read from a file may be anything at all. These throw Damage for what cannot be
// mended.

/// Its pools can be gone through.
void require_sound_pools(const State& state);

/// Every value is in its range, and every thing is on the map. Its ids of content must be today's.
void require_sound_values(const State& state, const Content& content);

}  // namespace inglewold
