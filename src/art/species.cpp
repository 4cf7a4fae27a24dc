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

Species ash_species() {
  return {.crown_height = 7.9F,
          .crown_radii = {2.65F, 3.1F, 2.65F},
          .taper = -0.35F,
          .fullness = 0.8F,
          .lobes = 13,
          .lobe_radii = {1.08F, 0.98F, 1.08F},
          .tufts_per_lobe = 8,
          .cards_per_tuft = 10,
          .spray = Motif::kAshSpray,
          .mass = Motif::kAshMass,
          .spray_radius = 0.5F,
          .droop = -0.1F,
          .shaded_leaf = rgb(0x467a4a),
          .sunlit_leaf = rgb(0xa2c56c),
          .trunk_radius = 0.33F,
          .fork_height = 2.6F,
          .steepness = 0.8F,
          .upsweep = 0.13F,
          .crookedness = 0.4F,
          .root_flare = 1,
          .bark = rgb(0x9a917c),
          .twig = rgb(0x827a68)};
}

Species beech_species() {
  return {.crown_height = 4.9F,
          .crown_radii = {3.1F, 5.1F, 3.1F},
          .taper = 0.08F,
          .fullness = 0.68F,
          .lobes = 24,
          .lobe_radii = {1.7F, 0.66F, 1.7F},
          .lobe_slope = 0.3F,
          .tufts_per_lobe = 7,
          .cards_per_tuft = 11,
          .spray = Motif::kBeechSpray,
          .mass = Motif::kBeechMass,
          .spray_radius = 0.54F,
          .droop = 0.1F,
          .layering = 0.7F,
          .shaded_leaf = rgb(0x3c6c3a),
          .sunlit_leaf = rgb(0xa0c04c),
          .trunk_radius = 0.42F,
          .fork_height = 2.2F,
          .steepness = 0.55F,
          .crookedness = 0.35F,
          .root_flare = 1.35F,
          .bark_motif = Motif::kSmoothBark,
          .bark = rgb(0x9d9d96),
          .twig = rgb(0x80746a)};
}

Species birch_species() {
  return {.crown_height = 5.3F,
          .crown_radii = {1.5F, 2.7F, 1.5F},
          .taper = 0.35F,
          .lobes = 12,
          .lobe_radii = {0.8F, 1.25F, 0.8F},
          .tufts_per_lobe = 7,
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

Species aspen_species() {
  return {.crown_height = 7.5F,
          .crown_radii = {0.68F, 3.5F, 0.68F},
          .taper = 0.1F,
          .fullness = 1,
          .lobes = 13,
          .lobe_radii = {0.8F, 0.95F, 0.8F},
          .tufts_per_lobe = 7,
          .cards_per_tuft = 11,
          .spray = Motif::kAspenSpray,
          .mass = Motif::kAspenMass,
          .spray_radius = 0.36F,
          .droop = 0.2F,
          .shaded_leaf = rgb(0x588558),
          .sunlit_leaf = rgb(0xb4cc84),
          .trunk_radius = 0.19F,
          .fork_height = 3.2F,
          .steepness = 0.6F,
          .upsweep = 0.1F,
          .crookedness = 0.2F,
          .root_flare = 0.6F,
          .bark_motif = Motif::kSmoothBark,
          .bark = rgb(0xbcc4a6),
          .twig = rgb(0x94937a)};
}

Species pine_species() {
  return {.crown_height = 9.7F,
          .crown_radii = {2.1F, 3.0F, 2.1F},
          .taper = 0.05F,
          .fullness = 0.8F,
          .lobes = 9,
          .lobe_radii = {1.35F, 0.5F, 1.35F},
          .lobe_slope = 0.06F,
          .tufts_per_lobe = 9,
          .cards_per_tuft = 13,
          .spray = Motif::kPineTuft,
          .mass = Motif::kPineTuft,
          .spray_radius = 0.38F,
          .droop = -0.55F,
          .shaded_leaf = rgb(palette::kPine),
          .sunlit_leaf = rgb(0x759c62),
          .trunk_radius = 0.29F,
          .fork_height = 6.8F,
          .steepness = 0.25F,
          .upsweep = 0.12F,
          .crookedness = 0.8F,
          .root_flare = 0.9F,
          .bark_motif = Motif::kPlatedBark,
          .bark = rgb(0x7c6656),
          .upper_bark = rgb(0xd08a50),
          .twig = rgb(0x9c6a44)};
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
