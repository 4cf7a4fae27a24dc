#pragma once

#include <optional>

#include "art/leaf_atlas.hpp"

namespace inglewold {

/// The shape and colours of a plant whose crown is lobes on forking boughs. Lengths are in metres.
struct Species {
  float crown_height = 0;  ///< Of its middle.
  glm::vec3 crown_radii;   ///< Out to the middles of its lobes.
  float taper = 0;         ///< Above 0 the crown narrows upwards, and below 0 it is a vase.
  float fullness = 0.71F;  ///< The share of a ball, from the top down, that has lobes.
  int lobes = 0;
  glm::vec3 lobe_radii;
  float lobe_slope = 0;  ///< How steeply the outermost lobes tip away from the trunk.
  int tufts_per_lobe = 0;
  float looseness = 0;  ///< From 0 for lobes that are round billows to 1 for ragged ones.
  /// The share of each lobe, on its inner side, that has no cards. It lets sunflecks through.
  float hollowness = 0;
  int cards_per_tuft = 14;

  Motif spray = Motif::kOakSpray;
  Motif mass = Motif::kOakMass;
  float spray_radius = 0;
  float droop = 0;     ///< 1 for leaves that hang, 0 for those that spread, less if they rise.
  float layering = 0;  ///< From 0 to 1 for sprays that lie flat along their lobe.
  Colour shaded_leaf;
  Colour sunlit_leaf;

  float trunk_radius = 0;   ///< 0 for a bush.
  float fork_height = 0;    ///< Where the lowest bough may leave the trunk.
  float steepness = 0.62F;  ///< From 0 for level boughs to 1 for those that fork low and climb.
  float upsweep = 0;  ///< How far a bough bellies out before it rises, as a share of its length.
  float crookedness = 0;
  float root_flare = 0;  ///< How many times its radius the roots add to the trunk at the ground.
  Motif bark_motif = Motif::kFurrowedBark;
  Colour bark;
  std::optional<Colour> upper_bark;
  Colour twig;
};

Species oak_species();
Species ash_species();
Species beech_species();
Species birch_species();
Species aspen_species();
Species pine_species();
Species bush_species();

}  // namespace inglewold
