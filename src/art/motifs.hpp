#pragma once

#include "art/brush.hpp"
#include "core/random.hpp"

namespace inglewold {

// A painter for each Motif. Their mean tone is near 1, so that a mesh keeps its colour at the
// levels of detail that have no cards.

void paint_furrowed_bark(Brush& brush, Random& random);
void paint_papery_bark(Brush& brush, Random& random);
void paint_smooth_bark(Brush& brush, Random& random);
void paint_plated_bark(Brush& brush, Random& random);
void paint_stone(Brush& brush, Random& random);

void paint_oak_spray(Brush& brush, Random& random);
void paint_oak_mass(Brush& brush, Random& random);
void paint_birch_spray(Brush& brush, Random& random);
void paint_birch_mass(Brush& brush, Random& random);
void paint_bush_spray(Brush& brush, Random& random);
void paint_twigs(Brush& brush, Random& random);
void paint_spruce_bough(Brush& brush, Random& random);
void paint_ash_spray(Brush& brush, Random& random);
void paint_ash_mass(Brush& brush, Random& random);
void paint_beech_spray(Brush& brush, Random& random);
void paint_beech_mass(Brush& brush, Random& random);
void paint_aspen_spray(Brush& brush, Random& random);
void paint_aspen_mass(Brush& brush, Random& random);
void paint_fir_bough(Brush& brush, Random& random);
void paint_pine_tuft(Brush& brush, Random& random);

void paint_grass(Brush& brush, Random& random);
void paint_frond(Brush& brush, Random& random);
void paint_herb(Brush& brush, Random& random);
void paint_spike(Brush& brush, Random& random);
void paint_rayed_bloom(Brush& brush, Random& random);
void paint_cupped_bloom(Brush& brush, Random& random);
void paint_wood_grass(Brush& brush, Random& random);
void paint_nettle(Brush& brush, Random& random);
void paint_heather_sprig(Brush& brush, Random& random);
void paint_cosmos_bloom(Brush& brush, Random& random);
void paint_fallen_leaves(Brush& brush, Random& random);
void paint_moss(Brush& brush, Random& random);

/// Light leaves turn yellow and dark ones blue, as a painter would mix them.
inline Colour leaf_tone(float lightness) {
  return 1.0F + (lightness - 1) * Colour(1.25F, 0.9F, 0.55F);
}

}  // namespace inglewold
