#pragma once

#include "art/colour.hpp"

namespace inglewold {

/// The shape and colours of a broadleaf tree or bush.
struct Species {
  float crown_height = 0;  ///< Of its middle.
  glm::vec3 crown_radii;
  int clumps = 0;
  float clump_radius = 0;
  float leaf_size = 0;
  float droop = 0;
  Colour shaded_leaf;
  Colour sunlit_leaf;
  float trunk_radius = 0;  ///< 0 for a bush.
  Colour bark;
  bool banded_bark = false;
};

Species oak_species();
Species birch_species();
Species bush_species();

}  // namespace inglewold
