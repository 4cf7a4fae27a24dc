#include "art/species.hpp"

namespace inglewold {

Species oak_species() {
  return {.crown_height = 5.3F,
          .crown_radii = {2.35F, 1.65F, 2.35F},
          .clumps = 12,
          .clump_radius = 1.4F,
          .leaf_size = 0.36F,
          .shaded_leaf = rgb(palette::kDeepLeaf),
          .sunlit_leaf = rgb(0x9ab856),
          .trunk_radius = 0.4F,
          .bark = rgb(palette::kBark)};
}

Species birch_species() {
  return {.crown_height = 5.5F,
          .crown_radii = {1.15F, 2.4F, 1.15F},
          .clumps = 10,
          .clump_radius = 0.98F,
          .leaf_size = 0.23F,
          .droop = 0.6F,
          .shaded_leaf = rgb(0x628c45),
          .sunlit_leaf = rgb(palette::kSunlitLeaf),
          .trunk_radius = 0.19F,
          .bark = rgb(0xe6e0d0),
          .banded_bark = true};
}

Species bush_species() {
  return {.crown_height = 0.45F,
          .crown_radii = {0.5F, 0.36F, 0.5F},
          .clumps = 4,
          .clump_radius = 0.52F,
          .leaf_size = 0.14F,
          .shaded_leaf = rgb(0x386440),
          .sunlit_leaf = rgb(0x7fae58)};
}

}  // namespace inglewold
