#pragma once

#include <cstdint>

#include "art/image.hpp"

namespace inglewold {

/// A picture on the leaf atlas.
enum class Motif : std::uint8_t {
  // Surfaces, which are solid all over.

  kFurrowedBark,
  kPaperyBark,
  kSmoothBark,
  kPlatedBark,
  kStone,
  // Cut-outs. A spray is a few twigs' worth of leaves, and a mass is many sprays seen from afar.
  kOakSpray,
  kOakMass,
  kBirchSpray,
  kBirchMass,
  kAshSpray,
  kAshMass,
  kBeechSpray,
  kBeechMass,
  kAspenSpray,
  kAspenMass,
  kBushSpray,
  kTwigs,
  kSpruceBough,
  kFirBough,
  kPineTuft,
  kGrass,
  kWoodGrass,
  kNettle,
  kHeatherSprig,
  kCosmosBloom,
  kFallenLeaves,
  kFrond,
  kHerb,
  kSpike,
  kRayedBloom,
  kCuppedBloom,
  kMoss,
};
inline constexpr int kMotifCount = static_cast<int>(Motif::kMoss) + 1;

/// Where a point of a motif is. Both shares run from 0 to 1, and plants grow from y = 0.
glm::vec2 on_atlas(Motif motif, glm::vec2 share);

/// The texels of a motif, at full size.
TileRect area_of_motif(Motif motif);

enum class Foliage : std::uint8_t { kPainted, kLifelike };

/// What leaf cards show. Alpha is their outline, and twice the colour multiplies a vertex's own.
/// The corner at 0,0 is solid and neutral, for the parts of a mesh that are not cards.
Image paint_leaf_atlas(Foliage foliage = Foliage::kPainted);

}  // namespace inglewold
