#pragma once

#include "art/leaf_atlas.hpp"

namespace inglewold {

/// The shape and colours of a broadleaf tree or bush. Lengths are in metres.
struct Species {
  float crown_height = 0;  ///< Of its middle.
  glm::vec3 crown_radii;   ///< Out to the middles of its lobes.
  int lobes = 0;
  glm::vec3 lobe_radii;
  int tufts_per_lobe = 0;

  Motif spray = Motif::kOakSpray;
  Motif mass = Motif::kOakMass;
  float spray_radius = 0;
  float droop = 0;  ///< From 0 for leaves that spread to 1 for leaves that hang.
  Colour shaded_leaf;
  Colour sunlit_leaf;

  float trunk_radius = 0;  ///< 0 for a bush.
  float fork_height = 0;   ///< Where the lowest bough may leave the trunk.
  float crookedness = 0;
  float root_flare = 0;  ///< How many times its radius the roots add to the trunk at the ground.
  Motif bark_motif = Motif::kFurrowedBark;
  Colour bark;
  Colour twig;
};

Species oak_species();
Species birch_species();
Species bush_species();

}  // namespace inglewold
