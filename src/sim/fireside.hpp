#pragma once

#include <array>

#include "core/tile.hpp"

namespace inglewold {

/// The places round a fire are numbered. The first twelve go clockwise from the north-west: a
/// corner to stand at, and then the two seats of a log. Those further out come two to a tile, in
/// four rings.
inline constexpr int kInnerFirePlaces = 12;
inline constexpr int kFirePlaces = kInnerFirePlaces + 2 * (16 + 24 + 32 + 40);

/// Measured from the middle of the fire.
struct FirePlace {
  Tile tile;
  Tile offset_cm;
  bool seated = false;
  int ring = 0;  ///< 0 for the first twelve.
};
FirePlace fire_place(int place);

/// The places that are close enough to talk to. An outer place has one, which is given twice.
std::array<int, 2> neighbours_of_place(int place);

}  // namespace inglewold
