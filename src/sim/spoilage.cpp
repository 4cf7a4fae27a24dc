#include "sim/spoilage.hpp"

#include "sim/piles.hpp"

namespace inglewold {
namespace {

/// A fraction of one is rounded up by chance, or a small pile would keep for ever.
int amount_spoilt(World& world, PileId id) {
  constexpr int kWhole = 100 * 100 * 100;
  const Pile& pile = world.piles[id];
  const std::int64_t share = std::int64_t{world.content->goods[pile.goods.good].spoils_percent} *
                             world.content->climate.seasons.at_tick(world.tick).spoilage_percent *
                             (pile.holder ? world.kind_of(pile.holder).spoilage_percent : 100);
  const std::int64_t spoilt =
      (pile.goods.amount * share + world.dice.spoilage.below(kWhole)) / kWhole;
  return static_cast<int>(std::min<std::int64_t>(spoilt, unclaimed_in(world, id)));
}

}  // namespace

void spoil_goods(World& world, VillageId village) {
  for (const GoodId good : world.content->goods.ids()) {
    Flow& flow = world.villages[village].flows[good.index];
    flow = {{0, flow.made[0]}, {0, flow.used[0]}};
    const Roster<Pile>& piles = world.holdings(village).stock_piles[good.index];
    // From the last, because a pile that is all spoilt leaves the list.
    for (int i = world.content->goods[good].spoils_percent > 0 ? piles.size() : 0; i-- > 0;) {
      const PileId pile = piles.begin()[i].id;
      if (const int amount = amount_spoilt(world, pile); amount > 0) {
        take_from_pile(world, pile, amount);
        record_used(world, village, {good, amount});
      }
    }
  }
}

}  // namespace inglewold
