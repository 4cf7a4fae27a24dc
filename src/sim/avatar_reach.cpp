#include "sim/avatar_reach.hpp"

#include "sim/fireside.hpp"
#include "sim/piles.hpp"
#include "sim/places.hpp"
#include "sim/walking.hpp"

namespace inglewold {

bool avatar_reaches(const World& world, Tile place_cm) {
  return is_within_cm(world.avatar.place_cm(), place_cm, world.content->avatar.reach_cm);
}

Tile nearest_point_cm(const World& world, BuildingId building) {
  const TileRect tiles = world.footprint(world.buildings[building]).tiles;
  return world.kind_of(building).is_fire()
             ? middle_cm(tiles.centre())
             : TileRect{tiles.low * kTileCm, tiles.high * kTileCm}.clamp(world.avatar.place_cm());
}

Tile open_tile_by_the_avatar(const World& world) {
  const Tile own = world.avatar.tile();
  return nearest_open_tile(world, own, kMaxMapTiles).value_or(own);
}

bool avatar_reaches_mover(const World& world, Tile tile) {
  return is_within_cm(world.avatar.place_cm(), middle_cm(tile),
                      world.content->avatar.reach_cm + kTileCm);
}

CreatureId beast_by_the_avatar(const World& world, Tile near, bool fierce) {
  const int range = world.content->avatar.reach_cm / kTileCm + 2 + kLegSteps;
  const auto rank = [&](CreatureId id) {
    return std::pair(squared_distance(near, tile_at(world.creatures[id], world.tick)), id);
  };
  CreatureId best;
  world.index.creatures.for_each_in(
      TileRect::around(world.avatar.tile(), range), [&](CreatureId id) {
        const Creature& beast = world.creatures[id];
        const bool will_do =
            fierce ? world.kind_of(beast).is_fierce() : static_cast<bool>(beast.pen);
        if (will_do && avatar_reaches_mover(world, tile_at(beast, world.tick)) &&
            (!best || rank(id) < rank(best))) {
          best = id;
        }
      });
  return best;
}

PileId pile_to_take_from(const World& world, Tile tile, GoodId good) {
  const BuildingId store = world.building_at(tile);
  return world.holdings(world.village_at(tile))
      .stock_piles[good.index]
      .nearest(tile, [&](PileId id) {
        const Pile& pile = world.piles[id];
        return pile.holder ? pile.holder == store : pile.tile == tile;
      });
}

int room_for_the_avatars_load(const World& world, BuildingId building) {
  const Building& place = world.buildings[building];
  const BuildingKind& kind = world.kind_of(place);
  const Goods& load = world.avatar.load;
  int room = room_for(world, building, load.good);
  if (place.stage == Stage::kStanding && kind.is_fire() && kind.burns.good == load.good) {
    room = kind.burns.holds * world.content->avatar.heaps_a_fire_percent / 100 -
           fuel_burning_in(world, building);
  } else if (place.stage == Stage::kSite || kind.stores == 0) {
    room += on_its_way(world, building, load.good);
  }
  return std::clamp(room, 0, load.amount);
}

Tile seat_cm(const World& world, BuildingId fire, int seat) {
  return middle_cm(world.footprint(world.buildings[fire]).tiles.centre()) +
         fire_place(seat).offset_cm;
}

std::optional<int> seat_by_the_avatar(const World& world, BuildingId fire) {
  const auto distance_of = [&](int seat) {
    return squared_distance(world.avatar.place_cm(), seat_cm(world, fire, seat));
  };
  std::optional<int> best;
  for (int seat = 0; seat < kInnerFirePlaces; ++seat) {
    const auto sits_there = [&](PersonId id) {
      return world.people[id].is_doing(Action::kSitByFire) && world.people[id].task.which == seat;
    };
    if (fire_place(seat).seated && avatar_reaches(world, seat_cm(world, fire, seat)) &&
        std::ranges::none_of(world.links(fire).visitors, sits_there) &&
        (!best || distance_of(seat) < distance_of(*best))) {
      best = seat;
    }
  }
  return best;
}

}  // namespace inglewold
