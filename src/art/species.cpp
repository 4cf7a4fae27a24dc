#include "art/species.hpp"

namespace inglewold {

Species oak_species() {
  return {.crown_height = 4.9F,
          .crown_radii = {3.05F, 2.4F, 3.05F},
          .lobes = 14,
          .lobe_radii = {1.38F, 1.05F, 1.38F},
          .tufts_per_lobe = 9,
          .spray_radius = 0.42F,
          .droop = 0.15F,
          .shaded_leaf = rgb(palette::kDeepLeaf),
          .sunlit_leaf = rgb(0x9dba55),
          .trunk_radius = 0.44F,
          .fork_height = 1.9F,
          .crookedness = 1,
          .root_flare = 1.5F,
          .bark = rgb(0x88765c),
          .twig = rgb(0x75644e)};
}

Species birch_species() {
  return {.crown_height = 5.3F,
          .crown_radii = {1.25F, 3.0F, 1.25F},
          .lobes = 11,
          .lobe_radii = {0.85F, 0.95F, 0.85F},
          .tufts_per_lobe = 6,
          .spray = Motif::kBirchSpray,
          .mass = Motif::kBirchMass,
          .spray_radius = 0.46F,
          .droop = 1,
          .shaded_leaf = rgb(0x5a8644),
          .sunlit_leaf = rgb(palette::kSunlitLeaf),
          .trunk_radius = 0.18F,
          .fork_height = 2.4F,
          .crookedness = 0.55F,
          .root_flare = 0.7F,
          .bark_motif = Motif::kPaperyBark,
          .bark = rgb(0xe6e0d0),
          .twig = rgb(0x7d5f54)};
}

Species bush_species() {
  return {.crown_height = 0.36F,
          .crown_radii = {0.5F, 0.44F, 0.5F},
          .lobes = 5,
          .lobe_radii = {0.5F, 0.42F, 0.5F},
          .tufts_per_lobe = 5,
          .spray = Motif::kBushSpray,
          .spray_radius = 0.24F,
          .shaded_leaf = rgb(0x386440),
          .sunlit_leaf = rgb(0x76a454),
          .crookedness = 0.6F,
          .bark = rgb(palette::kBark),
          .twig = rgb(0x6e5248)};
}

}  // namespace inglewold
