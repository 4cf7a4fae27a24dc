#pragma once

#include "sim/world.hpp"

namespace inglewold {

/// Leaves goods loose on a tile, on the pile of that good if one lies there.
void drop_goods(World& world, Tile tile, Goods goods);

/// Puts goods into a building: a fire burns them, and a store or a site holds them.
void give_goods(World& world, BuildingId id, Goods goods);

/// A pile that is emptied is gone, so the taker's claim on it must have ended.
void take_from_pile(World& world, PileId pile, int amount);

/// How much of a pile no task has claimed.
int unclaimed_in(const World& world, PileId pile);

int held_by(const World& world, BuildingId building, GoodId good);

/// What haulers are bringing to a building: of one good, or of any.
int on_its_way(const World& world, BuildingId building, std::optional<GoodId> good);

/// How much more of a good a building has room or use for, beyond what is on its way there.
int room_for(const World& world, BuildingId id, GoodId good);

/// The nearest that someone on a tile can walk to and take from, or none.
PileId nearest_stock(const World& world, Tile from, GoodId good);
BuildingId nearest_store_with_room(const World& world, Tile from, GoodId good);

}  // namespace inglewold
