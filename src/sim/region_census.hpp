#pragma once

#include <string>
#include <vector>

#include "sim/world.hpp"

namespace inglewold {

// These go through the whole region, so they are for reports and audits, and not for the rules.

/// With the valley's people, and those who are on the roads.
RegionSize size_of_the_region(const World& world);

/// By good: what is in markets and on the roads.
std::vector<std::int64_t> goods_in(const Region& region);
std::int64_t coin_in(const Region& region);

/// What does not add up.
std::vector<std::string> audit_region(const Region& region, const Content& content);

}  // namespace inglewold
