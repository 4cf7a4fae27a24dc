#pragma once

#include "art/work.hpp"

namespace inglewold {

/// The same as the hut's Model::chimney.
inline constexpr glm::vec3 kHutChimneyTop{1.45F, 4.85F, -0.45F};

namespace kit {

/// A thatched, timber-framed hut for 3 × 2 tiles.
void add_hut(Work& work);

}  // namespace kit
}  // namespace inglewold
