#pragma once

#include <functional>
#include <string>

#include "sim/state.hpp"

namespace inglewold {

struct Difference {
  std::string field;  ///< Such as "people.slots[7].item.tile.x", as in a dump.
  std::int64_t first = 0;
  std::int64_t second = 0;
};

/// Reports each number in which two states differ. Lists of unlike lengths differ in their `size`,
/// and are compared as far as both go.
void compare_states(const State& first, const State& second,
                    const std::function<void(const Difference&)>& report);

}  // namespace inglewold
