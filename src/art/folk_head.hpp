#pragma once

#include "art/kin.hpp"

namespace inglewold {

// All kin share a skull, so that what is worn on it fits them all.
inline constexpr glm::vec3 kSkullCentre{0, 1.11F, 0.02F};
inline constexpr float kSkullRadius = 0.232F;
inline constexpr glm::vec3 kSkullSquash{1, 0.92F, 0.94F};
/// An ear's thickness over its width.
inline constexpr float kEarFlatness = 0.55F;

}  // namespace inglewold
