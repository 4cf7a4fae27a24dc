#pragma once

#include <vector>

#include "art/mesh.hpp"

namespace inglewold {

/// The player's own arm, to be seen from near: a closed paw at the origin, and a sleeve that runs
/// back along -Z. The sleeve takes the dye.
std::vector<Mesh> make_own_arm(Random random);

/// Gripped at the origin, with its shaft along +Z and its edge towards -Y. The folk's is too plain
/// to be seen from so near.
std::vector<Mesh> make_own_axe(Random random);

/// Where the flame sits on a torch.
inline constexpr float kTorchHeadM = 0.42F;

/// Gripped at the origin, with its shaft along +Z.
std::vector<Mesh> make_torch(Random random);

}  // namespace inglewold
