#include "sim/piles.hpp"

#include "sim/listing.hpp"

namespace inglewold {
namespace {

void add_to_pile(World& world, PileId existing, const Pile& addition) {
  if (existing) {
    change_entity(world, existing, [&](Pile& pile) { pile.goods.amount += addition.goods.amount; });
  } else {
    add_entity(world, addition);
  }
}

PileId pile_held_by(const World& world, BuildingId building, GoodId good) {
  for (const PileId pile : world.links(building).piles) {
    if (world.piles[pile].goods.good == good) {
      return pile;
    }
  }
  return {};
}

int room_in_store(const World& world, BuildingId store) {
  int room = world.kind_of(world.buildings[store]).stores - on_its_way(world, store, std::nullopt);
  for (const PileId pile : world.links(store).piles) {
    room -= world.piles[pile].goods.amount;
  }
  return room;
}

/// What a site or a fire could take of a good if nothing were on its way.
int appetite_for(const World& world, BuildingId id, GoodId good) {
  const Building& building = world.buildings[id];
  const BuildingKind& kind = world.kind_of(building);
  if (building.stage == Stage::kSite) {
    const auto cost = std::ranges::find(kind.cost, good, &Goods::good);
    return cost == kind.cost.end() ? 0 : cost->amount - held_by(world, id, good);
  }
  if (!kind.is_fire() || kind.burns.good != good) {
    return 0;
  }
  const Tick fuel_left = std::max(0, building.lit_until - world.tick);
  return kind.burns.holds - (fuel_left + kind.burns.each_lasts - 1) / kind.burns.each_lasts;
}

}  // namespace

void drop_goods(World& world, Tile tile, Goods goods) {
  if (goods.amount == 0) {
    return;
  }
  const PileId existing = world.index.loose_piles.nearest(
      tile, 0, [&](PileId pile) { return world.piles[pile].goods.good == goods.good; });
  add_to_pile(world, existing, {goods, tile});
}

void give_goods(World& world, BuildingId id, Goods goods) {
  const Building& building = world.buildings[id];
  const BuildingKind& kind = world.kind_of(building);
  if (building.stage != Stage::kSite && kind.is_fire()) {
    world.ledger.used[goods.good.index] += goods.amount;
    change_entity(world, id, [&](Building& fire) {
      fire.lit_until = std::max(fire.lit_until, world.tick) + goods.amount * kind.burns.each_lasts;
    });
  } else {
    add_to_pile(world, pile_held_by(world, id, goods.good),
                {goods, world.footprint(building).door, id});
  }
}

void take_from_pile(World& world, PileId pile, int amount) {
  INGLEWOLD_ASSERT(amount <= unclaimed_in(world, pile));
  if (amount == world.piles[pile].goods.amount) {
    remove_entity(world, pile);
  } else {
    change_entity(world, pile, [amount](Pile& left) { left.goods.amount -= amount; });
  }
}

int unclaimed_in(const World& world, PileId pile) {
  return world.piles[pile].goods.amount - world.index.set_aside[pile.index];
}

int held_by(const World& world, BuildingId building, GoodId good) {
  const Pile* pile = world.piles.find(pile_held_by(world, building, good));
  return pile == nullptr ? 0 : pile->goods.amount;
}

int on_its_way(const World& world, BuildingId building, std::optional<GoodId> good) {
  int amount = 0;
  for (const PersonId visitor : world.links(building).visitors) {
    const Goods& goods = world.people[visitor].task.goods;
    amount += good.value_or(goods.good) == goods.good ? goods.amount : 0;
  }
  return amount;
}

int room_for(const World& world, BuildingId id, GoodId good) {
  const Building& building = world.buildings[id];
  if (building.stage == Stage::kCondemned) {
    return 0;
  }
  if (building.stage == Stage::kStanding && world.kind_of(building).stores > 0) {
    return room_in_store(world, id);
  }
  return appetite_for(world, id, good) - on_its_way(world, id, good);
}

PileId nearest_stock(const World& world, Tile from, GoodId good) {
  return world.index.stock_piles[good.index].nearest(
      from, world.content->work.range_tiles, [&](PileId pile) {
        return unclaimed_in(world, pile) > 0 &&
               world.router.connected(from, world.piles[pile].tile);
      });
}

BuildingId nearest_store_with_room(const World& world, Tile from, GoodId good) {
  return world.index.stores.nearest(from, world.content->work.range_tiles, [&](BuildingId store) {
    return room_for(world, store, good) > 0 && world.can_reach(from, store);
  });
}

}  // namespace inglewold
