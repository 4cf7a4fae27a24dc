#pragma once

#include "sim/avatar_probe.hpp"
#include "support/camp.hpp"

namespace inglewold {

/// What they might do on foot, where they would often be beside a tile.
inline Command any_command_on_foot(const World& world, Tile tile, Random& random) {
  const int east = random.between(-100, 100);
  const Prospect prospect = probe_reach(world, {east, random.between(-100, 100)});
  const int choice = random.below(8);
  if (!world.avatar.on_foot || choice == 0) {
    return GoOnFoot{tile.x * kTileCm, tile.y * kTileCm, random.below(8) != 0};
  }
  if (choice == 1) {
    return DoDeed{static_cast<Deed>(random.below(12)), world.avatar.tile()};
  }
  return prospect.command && choice > 2 ? *prospect.command
                                        : WalkTo{tile.x * kTileCm + east, tile.y * kTileCm};
}

inline Command any_dealing(const World& world, Random& random) {
  const auto any_good = [&] {
    return world.content->goods.ids()[random.below(static_cast<int>(world.content->goods.size()))];
  };
  switch (random.below(3)) {
    case 0:
      return SetStandingOrder{any_good(), random.below(30), random.below(60)};
    case 1:
      return SendCaravan{random.below(6), any_good(), random.below(3) * 4, any_good(),
                         random.below(20)};
    default:
      return AnswerSituation{random.below(3), random.below(4)};
  }
}

/// What a careless player might do near the camp.
inline Command any_command(const World& world, Random& random) {
  const auto tile = [&] {
    const int east = random.between(-13, 13);
    return world.land.camp() + Tile{east, random.between(-13, 13)};
  };
  const auto one_of = [&](const auto& pool) {
    return pool.id_at(random.below(static_cast<int>(pool.slot_count())));
  };
  const auto kind_among = [&](const auto& kinds) {
    return kinds.ids()[random.below(static_cast<int>(kinds.size()))];
  };
  if (world.region.exists() && random.below(4) == 0) {
    return any_dealing(world, random);
  }
  switch (random.below(25)) {
    case 0:
    case 1:
      return PlaceBuilding{kind_among(world.content->buildings), tile(),
                           static_cast<Facing>(random.below(4))};
    case 2:
      return CancelBuilding{one_of(world.buildings)};
    case 3:
      return DemolishBuilding{one_of(world.buildings)};
    case 4:
      return LayRoad{tile(), tile()};
    case 5:
      return RemoveRoad{TileRect::around(tile(), 3)};
    case 6:
      return SetWorkers{one_of(world.buildings), random.below(4)};
    case 7:
      return SetPriority{one_of(world.buildings), random.below(7)};
    case 8:
      return SetChorePriority{0, static_cast<Chore>(random.below(kChoreCount + 1)),
                              random.between(1, 5)};
    case 9:
      return SetTarget{0, kind_among(world.content->goods), random.below(400)};
    case 10:
      return SendPerson{one_of(world.people), tile()};
    case 11:
    case 12:
      return SetToWork{one_of(world.people), tile()};
    case 13:
      return ReleasePerson{one_of(world.people)};
    case 14:
      return PlaceLine{building_kind("palisade"), tile(), tile()};
    case 15: {
      const Tile from = tile();
      return ShapeGround{from, along_line(from, tile(), 3), static_cast<Shaping>(random.below(5))};
    }
    case 16:
      return MarkTrees{TileRect::around(tile(), 5), random.below(3) != 0};
    case 17:
      return RenamePerson{one_of(world.people), random.below(3) == 0 ? "" : "Ёж 森"};
    case 18:
      return DigTo{tile(), world.land.tiles[world.land.camp()].height_cm + random.below(100)};
    default:
      return any_command_on_foot(world, tile(), random);
  }
}

/// A camp in spring, or a town as winter and its wolves come.
inline World any_world(Random& random) {
  const std::uint64_t seed = random.next();
  return random.below(2) == 0 ? new_camp(seed, 64)
                              : founded_on(new_town(seed), kFirstDayOfWinter - 1, 16);
}

}  // namespace inglewold
