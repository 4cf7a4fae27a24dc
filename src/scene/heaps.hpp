#pragma once

#include "scene/structures.hpp"

namespace inglewold {

/// Gives each piece of the piles in a chunk: in the bays of open stores, beside doors, and loose.
void for_each_piled_piece(const Setting& setting, const WorldView& view, const ChunkView& chunk,
                          const PropSink& sink);

/// How many pieces show an amount. Logs are shown one by one, and anything else by the armful.
int pieces_for(const Model& piece, const Good& good, int amount);

/// Like a log or a plank, which are stacked and carried crosswise.
bool is_long(const Model& piece);

}  // namespace inglewold
