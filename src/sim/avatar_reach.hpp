#pragma once

#include "sim/world.hpp"

namespace inglewold {

// What the player on foot can get at. These all go by the indexes.

constexpr Tile middle_cm(Tile tile) {
  return tile * kTileCm + Tile{kTileCm / 2, kTileCm / 2};
}

constexpr bool is_within_cm(Tile one_cm, Tile other_cm, int range_cm) {
  const std::int64_t east = one_cm.x - other_cm.x;
  const std::int64_t south = one_cm.y - other_cm.y;
  return east * east + south * south <= std::int64_t{range_cm} * range_cm;
}

bool avatar_reaches(const World& world, Tile place_cm);

/// The point of a building that is nearest to the player. Of a fire, that is its flames.
Tile nearest_point_cm(const World& world, BuildingId building);

/// The player can stand beside a trunk, on a tile that is blocked to everyone else. This is the
/// nearest that is open.
Tile open_tile_by_the_avatar(const World& world);

/// Folk and beasts are drawn up to a tile from where they are counted, so more is allowed for them.
bool avatar_reaches_mover(const World& world, Tile tile);

/// The beast in reach that is nearest to a tile: a fierce one, or else a tame one. It may be none.
CreatureId beast_by_the_avatar(const World& world, Tile near, bool fierce);

/// Some of a good that is loose on a tile, or in the store that stands there; or none.
PileId pile_to_take_from(const World& world, Tile tile, GoodId good);

/// How much of the player's load a building would take, ahead of anyone who is bringing the same.
int room_for_the_avatars_load(const World& world, BuildingId building);

Tile seat_cm(const World& world, BuildingId fire, int seat);

/// The nearest seat in reach on which nobody sits, though they may be on their way to it.
std::optional<int> seat_by_the_avatar(const World& world, BuildingId fire);

}  // namespace inglewold
