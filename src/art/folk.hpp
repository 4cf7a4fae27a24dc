#pragma once

#include "art/folk_rig.hpp"  // Bone::kRightHand comes first, or GCC says that it shadows ours.
#include "art/kin.hpp"

namespace inglewold {

inline constexpr float kHipHeight = 0.42F;
inline constexpr float kShoulderHeight = 0.8F;
inline constexpr glm::vec3 kRightHand{-0.3F, 0.46F, 0.04F};

// Each function gives levels of detail, finest first.

/// One of the crowd, about 1.5 m tall: the kit's parts made rigid, with limbs that swing.
/// The tunic takes the dye, and the fur the second dye.
std::vector<Mesh> make_villager(Kin kin);

/// For such a villager of any kin. `hat` is a position among the choices, and not the first.
std::vector<Mesh> make_crowds_hat(int hat);

/// Over a villager who lies curled about the origin with their head towards +X. It takes the dye.
std::vector<Mesh> make_blanket(Random random);

/// Tools are held in the right hand of a villager who has the same instance.
std::vector<Mesh> make_axe(Random random);
std::vector<Mesh> make_mallet(Random random);

}  // namespace inglewold
