#pragma once

#include "sim/world.hpp"

namespace inglewold {

/// Someone who looks for goods or for work: where they stand, and whose goods they may use.
struct Seeker {
  VillageId village = 0;
  Tile tile;
};

inline Seeker seeker_of(const Person& person) {
  return {person.village, person.tile};
}

/// Enter goods in the books as they come into the world or leave it.
void record_made(World& world, VillageId village, Goods goods);
void record_used(World& world, VillageId village, Goods goods);

/// Leaves goods loose on a tile, on the pile of that good if one lies there.
void drop_goods(World& world, Tile tile, Goods goods);

/// Puts goods into a building: a fire burns them, and any other holds them.
void give_goods(World& world, BuildingId id, Goods goods);

/// A pile that is emptied is gone, so the taker's claim on it must have ended.
void take_from_pile(World& world, PileId pile, int amount);

/// Uses up goods that a building holds.
void use_held_goods(World& world, BuildingId building, Goods goods);

/// Moves the loose piles on those tiles of an area that are now blocked.
void dig_out_piles(World& world, const TileRect& area, Tile refuge);

/// How much of a pile no task has claimed.
int unclaimed_in(const World& world, PileId pile);

PileId pile_held_by(const World& world, BuildingId building, GoodId good);
int held_by(const World& world, BuildingId building, GoodId good);

/// A piece counts until it has all burnt.
int fuel_burning_in(const World& world, BuildingId fire);

/// What is being carried to a building or fetched for it: of one good, or of any.
int on_its_way(const World& world, BuildingId building, std::optional<GoodId> good);

/// How much more of a good a building has room or use for, beyond what is on its way there.
int room_for(const World& world, BuildingId id, GoodId good);

/// The nearest that can be walked to and taken from, or none.
PileId nearest_stock(const World& world, Seeker seeker, GoodId good);

/// The nearest with room, though food is carried further to where it will keep; or none.
BuildingId best_store_for(const World& world, Seeker seeker, GoodId good);

/// As much of a pile as can be carried and the building has room for.
Task carry_from(const World& world, PileId pile, BuildingId to);

/// The stock that the village can get to.
int stock_at_hand(const World& world, VillageId village, GoodId good);

/// Whether that is below the village's target.
bool is_wanted(const World& world, VillageId village, GoodId good);

/// How many hours the food at hand would feed everyone for.
int hours_of_food(const World& world, VillageId village);

}  // namespace inglewold
