#pragma once

#include <span>

#include "game/game.hpp"

namespace inglewold {

/// A range of an overlay's values. Each is darker than the one before, or else hatched.
struct OverlayBand {
  int from = 0;
  unsigned colour = 0;
  float opacity = 0;
  bool is_hatched = false;
};

/// In the order of their values.
std::span<const OverlayBand> bands_of(OverlayKind kind);
/// Null where the field has nothing.
const OverlayBand* band_of(OverlayKind kind, int value);

/// The contents of a panel: its name, its bands, and its value under the pointer.
void show_legend(Game& game, const OverlayField& field, float width);

}  // namespace inglewold
