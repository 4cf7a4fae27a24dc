#include "art/leaf_atlas.hpp"

#include <array>

#include "art/lifelike_motifs.hpp"
#include "art/motifs.hpp"

namespace inglewold {
namespace {

constexpr Tile kLeafAtlasSize{2048, 1024};

/// Solid texels reach this far past a surface, so that its smaller mip levels have no holes.
constexpr int kSurfaceMargin = 12;

struct MotifPlace {
  Tile corner;
  Tile size;
  void (*paint)(Brush&, Random&);
};

/// In the order of Motif. The surfaces keep together, away from the clear edges of the cut-outs.
constexpr std::array<MotifPlace, kMotifCount> kMotifPlaces{{
    {{76, 12}, {232, 216}, paint_furrowed_bark},  {{332, 12}, {160, 216}, paint_papery_bark},
    {{1292, 12}, {232, 216}, paint_smooth_bark},  {{1548, 12}, {232, 216}, paint_plated_bark},
    {{516, 12}, {232, 216}, paint_stone},         {{0, 256}, {256, 256}, paint_oak_spray},
    {{256, 256}, {256, 256}, paint_oak_mass},     {{512, 256}, {256, 256}, paint_birch_spray},
    {{768, 256}, {256, 256}, paint_birch_mass},   {{1024, 256}, {256, 256}, paint_ash_spray},
    {{1280, 256}, {256, 256}, paint_ash_mass},    {{1536, 256}, {256, 256}, paint_beech_spray},
    {{1792, 256}, {256, 256}, paint_beech_mass},  {{1024, 512}, {256, 256}, paint_aspen_spray},
    {{1280, 512}, {256, 256}, paint_aspen_mass},  {{0, 512}, {256, 256}, paint_bush_spray},
    {{256, 512}, {256, 256}, paint_twigs},        {{512, 512}, {256, 256}, paint_spruce_bough},
    {{1536, 512}, {256, 256}, paint_fir_bough},   {{1792, 512}, {256, 256}, paint_pine_tuft},
    {{768, 512}, {256, 256}, paint_grass},        {{1024, 768}, {256, 256}, paint_wood_grass},
    {{1280, 768}, {256, 256}, paint_nettle},      {{1536, 768}, {256, 256}, paint_heather_sprig},
    {{768, 768}, {128, 128}, paint_cosmos_bloom}, {{1792, 768}, {256, 256}, paint_fallen_leaves},
    {{0, 768}, {256, 256}, paint_frond},          {{256, 768}, {256, 256}, paint_herb},
    {{512, 768}, {128, 256}, paint_spike},        {{640, 768}, {128, 128}, paint_rayed_bloom},
    {{640, 896}, {128, 128}, paint_cupped_bloom}, {{776, 0}, {248, 248}, paint_moss},
}};

void extend_surface(Image& atlas, const TileRect& surface) {
  for (const Tile texel : surface.grown(kSurfaceMargin)) {
    atlas[texel] = atlas[surface.clamp(texel)];
  }
}

bool paint_lifelike_motif(Motif motif, Brush& brush, Random& random) {
  return paint_lifelike_surface(motif, brush) || paint_lifelike_branch(motif, brush, random) ||
         paint_lifelike_floor(motif, brush, random);
}

}  // namespace

glm::vec2 on_atlas(Motif motif, glm::vec2 share) {
  const MotifPlace& place = kMotifPlaces.at(static_cast<std::size_t>(motif));
  return (glm::vec2(place.corner.x, place.corner.y) +
          share * glm::vec2(place.size.x, place.size.y)) /
         glm::vec2(kLeafAtlasSize.x, kLeafAtlasSize.y);
}

TileRect area_of_motif(Motif motif) {
  const MotifPlace& place = kMotifPlaces.at(static_cast<std::size_t>(motif));
  return {place.corner, place.corner + place.size};
}

Image paint_leaf_atlas(Foliage foliage) {
  constexpr Tile kPlainCorner{64, 240};
  Image atlas(kLeafAtlasSize, to_bytes({Colour(0.5F), 0}));
  for (const Tile texel : TileRect{{}, kPlainCorner}) {
    atlas[texel].a = UINT8_MAX;
  }
  for (int number = 0; number < kMotifCount; ++number) {
    const auto motif = static_cast<Motif>(number);
    Brush brush(atlas, area_of_motif(motif));
    Random random = Random::stream(number, "motifs");
    if (foliage == Foliage::kPainted || !paint_lifelike_motif(motif, brush, random)) {
      kMotifPlaces.at(number).paint(brush, random);
    }
    if (motif <= Motif::kStone) {
      extend_surface(atlas, area_of_motif(motif));
    }
  }
  return atlas;
}

}  // namespace inglewold
