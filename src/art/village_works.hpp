#pragma once

#include "art/work.hpp"

namespace inglewold {

/// The height of the bridge's deck. `along` runs from -1 to 1 over its length, and both ends are 0.
float bridge_deck_m(float along);

namespace kit {

// Each is for one tile.
void add_well(Work& work);
void add_watch_post(Work& work);

/// The stout stake in the middle of a tile.
void add_palisade(Work& work);
/// The stakes from there to the tile's +X edge.
void add_palisade_arm(Work& work);
/// It stands open, and is walked through along Z.
void add_gate(Work& work);

/// For 1 × 7 tiles, along Z. Its piles reach 3 m down.
void add_bridge(Work& work);

}  // namespace kit
}  // namespace inglewold
