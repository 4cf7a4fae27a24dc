#pragma once

#include <cmath>

namespace inglewold {

/// How much of the way to its goal something goes in some time, whatever the frame rate. It goes
/// about two thirds in `eases_in_s`.
inline float share_eased(float seconds, float eases_in_s) {
  return 1 - std::exp(-seconds / eases_in_s);
}

}  // namespace inglewold
