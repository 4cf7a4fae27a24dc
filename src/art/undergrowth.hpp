#pragma once

#include "art/mesh.hpp"

namespace inglewold {

// Each function gives levels of detail, finest first.

/// A young tree about 1 m tall.
std::vector<Mesh> make_sapling(Random random);

/// Grass is white, to be dyed with the colour of the ground that it grows from.
std::vector<Mesh> make_grass_tuft(Random random);
std::vector<Mesh> make_fern(Random random);
std::vector<Mesh> make_reeds(Random random);

/// A fern as a part of another model. At a scale of 1 it is about 0.7 m tall.
void add_fern_cards(Mesh& mesh, const glm::vec3& root, float scale, int fronds, Random& random);

}  // namespace inglewold
