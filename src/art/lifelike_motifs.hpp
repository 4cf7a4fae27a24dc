#pragma once

#include "art/brush.hpp"
#include "art/leaf_atlas.hpp"
#include "core/random.hpp"

namespace inglewold {

/// Paints a motif as a photograph would show it: small leaves at every angle, each in its own
/// light, with more gap than leaf. False, with nothing painted, if the painted one will do.
bool paint_lifelike_motif(Motif motif, Brush& brush, Random& random);

}  // namespace inglewold
