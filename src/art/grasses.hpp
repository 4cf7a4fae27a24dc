#pragma once

#include "art/mesh.hpp"

namespace inglewold {

// Each has a level with cards and two without. Grass is white, to be dyed with the colour of the
// ground that it grows from.

std::vector<Mesh> make_grass_tuft(Random random);
/// A tussock of a few long blades that arch over.
std::vector<Mesh> make_wood_grass(Random random);

}  // namespace inglewold
