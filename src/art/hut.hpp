#pragma once

#include "art/mesh.hpp"

namespace inglewold {

/// How far building has got. Each stage has all that the ones before have.
enum class HutStage : std::uint8_t { kFrame, kWalls, kFinished };

/// Where the smoke comes out.
inline constexpr glm::vec3 kHutChimneyTop{1.45F, 4.85F, -0.45F};

/// A thatched, timber-framed hut for a footprint of 3 × 2 tiles, with its door in the middle of the
/// front. Its levels of detail, finest first.
std::vector<Mesh> make_hut(Random random, HutStage stage);

}  // namespace inglewold
