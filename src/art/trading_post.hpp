#pragma once

#include "art/work.hpp"

namespace inglewold::kit {

/// For 3 × 3 tiles: a storehouse with a stall of wares under a striped awning.
void add_trading_post(Work& work);

}  // namespace inglewold::kit
