#pragma once

#include "art/mesh.hpp"

namespace inglewold {

/// From the middle of a campfire to the axis of each seat, and the height of its top.
inline constexpr float kSeatDistanceM = 1.9F;
inline constexpr float kSeatHeightM = 0.36F;

// Each function gives levels of detail, finest first.

/// A ring of stones with logs laid in it, and a seat for two on each side. Its embers glow when the
/// instance is lit.
std::vector<Mesh> make_campfire(Random random);

/// A low fence round 3 × 3 tiles, open at the front.
std::vector<Mesh> make_stockpile(Random random);

/// One log, lying along X with its underside on the ground.
std::vector<Mesh> make_loose_log(Random random);
std::vector<Mesh> make_basket(Random random);

/// A stake with a dyed flag, for the corners of sites and for marked trees.
std::vector<Mesh> make_stake(Random random);

}  // namespace inglewold
