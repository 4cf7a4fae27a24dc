#pragma once

#include "art/work.hpp"

namespace inglewold {

inline constexpr float kLogBridgeLengthM = 14;

namespace kit {

/// Along Z, with the top of its deck at y = 0. It is stretched to its span.
void add_log_bridge(Work& work);

}  // namespace kit
}  // namespace inglewold
