#pragma once

#include "sim/world.hpp"

namespace inglewold {

// When content changes, a save can have claims on things that are gone, or more in a home than it
// now holds. The town is then mended, not refused. Its values must be sound.

/// Whether a World can be made of a state as it is: no things overlap, and all that each names is
/// there and fit for it.
bool hangs_together(const State& state, const Content& content);

/// Everyone drops what they were doing and stands on open ground, ties to what is gone are cut, and
/// the ledger starts from the goods that there are. Buildings that overlap are Damage.
World mended_world(std::shared_ptr<const Content> content, State state);

}  // namespace inglewold
