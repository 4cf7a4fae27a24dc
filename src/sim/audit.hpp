#pragma once

#include <string>
#include <vector>

#include "sim/world.hpp"

namespace inglewold {

/// Checks a world between ticks the slow way, and describes whatever is wrong: an index that
/// differs from one rebuilt from the state, goods that were lost or made, a claim that cannot be
/// met, or someone who will never wake. The descriptions are for programmers, and are not
/// translated.
std::vector<std::string> audit(const World& world);

}  // namespace inglewold
