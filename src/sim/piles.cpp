#include "sim/piles.hpp"

#include "sim/listing.hpp"
#include "sim/places.hpp"

namespace inglewold {
namespace {

/// A workshop keeps the makings of up to this many batches at hand.
constexpr int kBatchesAtHand = 4;
/// Food is carried this much further to a store where it would not spoil at all.
constexpr int kTilesForPerfectKeeping = 40;

void add_to_pile(World& world, PileId existing, const Pile& addition) {
  if (existing) {
    add_to_amount(world, existing, addition.goods.amount);
  } else {
    add_entity(world, addition);
  }
}

int amount_of(std::span<const Goods> list, GoodId good) {
  const auto found = std::ranges::find(list, good, &Goods::good);
  return found == list.end() ? 0 : found->amount;
}

int room_in_store(const World& world, BuildingId store, GoodId good) {
  const BuildingKind& kind = world.kind_of(store);
  if (!kind.stores_only.empty() && std::ranges::count(kind.stores_only, good) == 0) {
    return 0;
  }
  int room = kind.stores - on_its_way(world, store, std::nullopt);
  for (const PileId pile : world.links(store).piles) {
    room -= world.piles[pile].goods.amount;
  }
  return room;
}

/// How much of a good a standing home or workplace holds when it has all that it wants.
int fill_of(const World& world, BuildingId id, GoodId good) {
  const BuildingKind& kind = world.kind_of(id);
  int fill = kind.burns.good == good ? kind.burns.holds : 0;
  for (const Recipe& recipe : kind.employs.recipes) {
    fill = std::max(fill, kBatchesAtHand * amount_of(recipe.inputs, good));
  }
  if (kind.employs.lends.good == good) {
    fill += kind.employs.lends.amount - static_cast<int>(world.links(id).borrowers.size());
  }
  return fill;
}

/// What a building that is not a store could take of a good if nothing were on its way.
int appetite_for(const World& world, BuildingId id, GoodId good) {
  const Building& building = world.buildings[id];
  const BuildingKind& kind = world.kind_of(building);
  if (building.stage == Stage::kSite) {
    return amount_of(kind.cost, good) - held_by(world, id, good);
  }
  if (!kind.is_fire()) {
    return fill_of(world, id, good) - held_by(world, id, good);
  }
  // The player may have heaped it higher than folk would.
  return kind.burns.good == good ? std::max(0, kind.burns.holds - fuel_burning_in(world, id)) : 0;
}

int stock_in_reach(const World& world, Seeker seeker, GoodId good) {
  int stock = 0;
  for (const auto [pile, tile] : world.holdings(seeker.village).stock_piles[good.index]) {
    stock += world.router.connected(seeker.tile, tile) ? world.piles[pile].goods.amount : 0;
  }
  return stock;
}

}  // namespace

void record_made(World& world, VillageId village, Goods goods) {
  world.ledger.produced[goods.good.index] += goods.amount;
  world.villages[village].flows[goods.good.index].made[0] += goods.amount;
}

void record_used(World& world, VillageId village, Goods goods) {
  world.ledger.used[goods.good.index] += goods.amount;
  world.villages[village].flows[goods.good.index].used[0] += goods.amount;
}

void drop_goods(World& world, Tile tile, Goods goods) {
  if (goods.amount == 0) {
    return;
  }
  PileId existing;
  for (const auto [pile, at] :
       world.holdings(world.village_at(tile)).stock_piles[goods.good.index]) {
    if (at == tile && !world.piles[pile].holder) {
      existing = pile;
    }
  }
  add_to_pile(world, existing, {goods, tile});
}

void give_goods(World& world, BuildingId id, Goods goods) {
  const Building& building = world.buildings[id];
  const BuildingKind& kind = world.kind_of(building);
  if (building.stage != Stage::kSite && kind.is_fire()) {
    record_used(world, world.village_of(id), goods);
    change_entity(world, id, [&](Building& fire) {
      fire.lit_until = std::max(fire.lit_until, world.tick) + goods.amount * kind.burns.each_lasts;
    });
  } else {
    add_to_pile(world, pile_held_by(world, id, goods.good), {goods, world.door_of(id), id});
  }
}

void take_from_pile(World& world, PileId pile, int amount) {
  INGLEWOLD_ASSERT(amount <= unclaimed_in(world, pile));
  if (amount == world.piles[pile].goods.amount) {
    remove_entity(world, pile);
  } else {
    add_to_amount(world, pile, -amount);
  }
}

void use_held_goods(World& world, BuildingId building, Goods goods) {
  take_from_pile(world, pile_held_by(world, building, goods.good), goods.amount);
  record_used(world, world.village_of(building), goods);
}

void dig_out_piles(World& world, const TileRect& area, Tile refuge) {
  // An area may lie across the border of two villages' land.
  for (const Tile tile : area) {
    if (is_open(world.router.costs(), tile)) {
      continue;
    }
    const auto lies_there = [&](PileId pile) { return world.piles[pile].tile == tile; };
    const Roster<Pile>& loose = world.holdings(world.village_at(tile)).loose_piles;
    while (const PileId pile = loose.nearest(tile, lies_there)) {
      change_entity(world, pile, [refuge](Pile& moved) { moved.tile = refuge; });
    }
  }
}

int unclaimed_in(const World& world, PileId pile) {
  return world.piles[pile].goods.amount - world.index.set_aside[pile.index];
}

PileId pile_held_by(const World& world, BuildingId building, GoodId good) {
  for (const PileId pile : world.links(building).piles) {
    if (world.piles[pile].goods.good == good) {
      return pile;
    }
  }
  return {};
}

int held_by(const World& world, BuildingId building, GoodId good) {
  const Pile* pile = world.piles.find(pile_held_by(world, building, good));
  return pile == nullptr ? 0 : pile->goods.amount;
}

int fuel_burning_in(const World& world, BuildingId fire) {
  const Tick each = world.kind_of(fire).burns.each_lasts;
  return (std::max(0, world.buildings[fire].lit_until - world.tick) + each - 1) / each;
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
    return room_in_store(world, id, good);
  }
  return appetite_for(world, id, good) - on_its_way(world, id, good);
}

PileId nearest_stock(const World& world, Seeker seeker, GoodId good) {
  return world.holdings(seeker.village)
      .stock_piles[good.index]
      .nearest(seeker.tile, [&](PileId pile) {
        return unclaimed_in(world, pile) > 0 &&
               world.router.connected(seeker.tile, world.piles[pile].tile);
      });
}

BuildingId best_store_for(const World& world, Seeker seeker, GoodId good) {
  const int tiles_for_keeping =
      world.content->goods[good].spoils_percent > 0 ? kTilesForPerfectKeeping : 0;
  return world.holdings(seeker.village)
      .stores.cheapest(
          [&](const auto& store) {
            return steps_between(seeker.tile, store.tile) +
                   tiles_for_keeping * world.kind_of(store.id).spoilage_percent / 100;
          },
          [&](BuildingId store) {
            return room_for(world, store, good) > 0 && world.can_reach(seeker.tile, store);
          });
}

Task carry_from(const World& world, PileId pile, BuildingId to) {
  const GoodId good = world.piles[pile].goods.good;
  const int amount = std::min(
      {unclaimed_in(world, pile), room_for(world, to, good), world.content->goods[good].carry});
  return {.action = Action::kPickUp, .pile = pile, .building = to, .goods = {good, amount}};
}

int stock_at_hand(const World& world, VillageId village, GoodId good) {
  return stock_in_reach(world, {village, foothold_of(world, village)}, good);
}

bool is_wanted(const World& world, VillageId village, GoodId good) {
  const int target = world.villages[village].targets[good.index];
  return world.holdings(village).stock[good.index] < target ||
         stock_at_hand(world, village, good) < target;
}

int hours_of_food(const World& world, VillageId village) {
  const VillageIndex& holdings = world.holdings(village);
  const Seeker anyone{village, foothold_of(world, village)};
  std::int64_t ticks = 0;
  for (const GoodId good : world.content->goods.ids()) {
    if (const std::int64_t each = world.content->goods[good].nourishment()) {
      ticks += each * stock_in_reach(world, anyone, good);
    }
  }
  const std::int64_t mouths = std::ssize(holdings.people);
  return mouths == 0
             ? 0
             : static_cast<int>(std::min<std::int64_t>(ticks / kTicksPerHour / mouths, kMaxAmount));
}

}  // namespace inglewold
