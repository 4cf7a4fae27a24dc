#pragma once

#include <vector>

#include "sim/world.hpp"

namespace inglewold {

inline constexpr int kWidestShapingTiles = 32;

enum class Shaping : std::uint8_t { kLevel, kRaise, kLower, kLeave };

/// In the order of their tiles.
using Earthworks = std::vector<Earthwork>;

/// Null if none is ordered there.
const Earthwork* earthwork_at(const World& world, Tile tile);

/// The height that a tile will have once its digging, if any, is done.
int ordered_height_cm(const World& world, Tile tile);

/// As near to a wish as a tile may be brought. Water, bridges, buildings and their doorsteps keep
/// their heights, no bank is dug under its water, and no building is left on a cliff.
int feasible_height_cm(const World& world, Tile tile, int wish_cm);

/// For the area between two corners, with slopes round it that can be walked. It is levelled to
/// the height of `from`. Only tiles whose orders would change are listed.
Earthworks plan_shaping(const World& world, Tile from, Tile to, Shaping how);

/// Ramps that take a straight road over the cliffs on its line, where it is long enough for them.
Earthworks plan_grading(const World& world, Tile from, Tile to);

bool has_room_for(const World& world, const Earthworks& plan);

/// An earthwork to the height that a tile has already calls off the one that is there.
void order_earthworks(World& world, const Earthworks& plan);

}  // namespace inglewold
