#pragma once

#include "art/mesh.hpp"

namespace inglewold {

/// Where point lights should stand for the parts of a mesh that glow: one before each group.
std::vector<glm::vec3> find_lamps(const Mesh& mesh);

}  // namespace inglewold
