#pragma once

#include "art/mesh.hpp"

// What age does to things that were made straight and clean.
namespace inglewold {

/// Smooth noise from -1 to 1 with patches about `size_m` across, on a surface that faces any way.
float blotch(const glm::vec3& point, float size_m);

/// Bends the whole of a mesh a little, as a house settles. What is on the ground stays there.
void settle(Mesh& mesh, float phase);

/// Tips and twists it slightly. Flat faces stay flat, so that what is laid on them stays in front.
void rack_with_age(Mesh& mesh, float phase);

}  // namespace inglewold
