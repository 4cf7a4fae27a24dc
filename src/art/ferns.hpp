#pragma once

#include "art/mesh.hpp"

namespace inglewold {

/// A shuttlecock of fronds, in two levels of detail with cards and two without.
std::vector<Mesh> make_fern(Random random);

/// A fern as a part of another model. At a scale of 1 it is about 0.7 m tall.
void add_fern_cards(Mesh& mesh, const glm::vec3& root, float scale, int fronds, Random& random);

}  // namespace inglewold
