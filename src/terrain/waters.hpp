#pragma once

#include <cstdint>

#include "terrain/land.hpp"

namespace inglewold {

/// Gives bare heights the lakes and streams that their drainage calls for, with a spring, a fall
/// and a pond as landmarks. Land on which no water gathers gets none.
void add_waters(Land& land, std::uint64_t seed);

}  // namespace inglewold
