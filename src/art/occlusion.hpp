#pragma once

#include <span>

#include "art/bake_cache.hpp"
#include "art/mesh.hpp"

namespace inglewold {

/// Lowers the openness of each vertex to how much its own mesh and the ground, y = 0, leave open.
/// The result does not depend on the number of threads, nor on what the cache holds.
void bake_occlusion(std::span<Mesh* const> meshes, const BakeCache& cache);

}  // namespace inglewold
