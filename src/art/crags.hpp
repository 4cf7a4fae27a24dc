#pragma once

#include "art/work.hpp"

// The living rock that quarries and mines are cut into.
namespace inglewold::kit {

struct Crag {
  glm::vec3 centre;
  glm::vec3 radii;
  unsigned colour = palette::kRock;
  unsigned vein = 0;
};

/// Rock that has weathered into a flat top, where moss grows.
void add_crag(Work& work, const Crag& crag);

/// For 3 × 3 tiles. The first `if_distant` are enough for the outline.
void add_crags(Work& work, std::span<const Crag> crags, int if_distant);

}  // namespace inglewold::kit
