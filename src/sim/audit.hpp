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

/// How much of each good there is, in piles, in arms and on loan.
std::vector<std::int64_t> goods_present(const World& world);

/// An audit of a world that was just made from its state, whose indexes need no comparing.
std::vector<std::string> audit_new_world(const World& world);

}  // namespace inglewold
