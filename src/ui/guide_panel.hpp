#pragma once

#include "game/guide.hpp"

namespace inglewold {

/// The lesson in hand. Returns false once the guide is over, or has been skipped.
bool show_guide(Game& game, Guide& guide);

}  // namespace inglewold
