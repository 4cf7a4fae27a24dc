#include "sim/valley_trade.hpp"

#include "sim/caravans.hpp"
#include "sim/guests.hpp"
#include "sim/lives.hpp"
#include "sim/markets.hpp"
#include "sim/migrants.hpp"
#include "sim/notables.hpp"
#include "sim/piles.hpp"
#include "sim/places.hpp"
#include "sim/story.hpp"

namespace inglewold {
namespace {

constexpr Tick kWalksOutIn = 2 * kTicksPerHour;

void cross_the_border(World& world, Goods outwards) {
  world.ledger.brought[outwards.good.index] -= outwards.amount;
  world.region.ledger.brought[outwards.good.index] += outwards.amount;
}

/// Into the post as far as it has room, and else on the ground.
void import_goods(World& world, Caravan& caravan, Goods goods) {
  stow(caravan, goods.with_amount(-goods.amount));
  cross_the_border(world, goods.with_amount(-goods.amount));
  const BuildingId post = trading_post_of(world);
  const int stored = post ? std::min(goods.amount, room_for(world, post, goods.good)) : 0;
  if (stored > 0) {
    give_goods(world, post, goods.with_amount(stored));
  }
  drop_goods(world, post ? world.door_of(post) : foothold_of(world, kValleysVillage),
             goods.with_amount(goods.amount - stored));
}

void hand_over_the_players_own(World& world, Caravan& caravan) {
  while (!caravan.cargo.empty()) {
    import_goods(world, caravan, caravan.cargo.back());
  }
  world.region.dealings.coin += std::exchange(caravan.coin, 0);
}

void fill_standing_order(World& world, Caravan& caravan, GoodId good) {
  Region& region = world.region;
  Dealings& dealings = region.dealings;
  const StandingOrder order = dealings.orders[good.index];
  const int stock = world.holdings(kValleysVillage).stock[good.index];
  const std::int64_t price = region.settlements[kTheValley].markets[good.index].price;
  const int standing = dealings.standing[caravan.home];
  const auto settle_up = [&](std::int64_t paid) {
    dealings.coin -= paid;
    caravan.coin += paid;
    ++region.trades;
  };
  const std::int64_t pays =
      std::max<std::int64_t>(1, price * buying_percent(*world.content, standing) / 100);
  const std::int64_t gets =
      std::max<std::int64_t>(1, price * selling_percent(*world.content, standing) / 100);
  const int wanted = std::min(order.buy_up_to - stock, aboard(caravan, good));
  const int offered = std::min({stock - order.sell_above, stock_to_spare(world, good),
                                world.content->region.caravans.load - aboard(caravan, good)});
  const std::int64_t bought = std::min<std::int64_t>(wanted, dealings.coin / pays);
  const std::int64_t sold = std::min<std::int64_t>(offered, caravan.coin / gets);
  if (price > 0 && bought > 0) {
    import_goods(world, caravan, {good, static_cast<int>(bought)});
    settle_up(bought * pays);
  } else if (price > 0 && sold > 0) {
    export_goods(world, {good, static_cast<int>(sold)});
    stow(caravan, {good, static_cast<int>(sold)});
    settle_up(-sold * gets);
  }
}

/// The mean of its neighbours'.
void post_prices(World& world) {
  Region& region = world.region;
  Settlement& valley = region.settlements[kTheValley];
  for (const GoodId good : world.content->goods.ids()) {
    std::int64_t sum = 0;
    for (const int road : valley.roads) {
      sum += region.settlements[region.roads[road].beyond(kTheValley)].markets[good.index].price;
    }
    Market& market = valley.markets[good.index];
    market.price = static_cast<int>(sum / std::ssize(valley.roads));
    if (world.tick % kTicksPerDay == 0) {
      market.begin_a_day();
    }
    market.note_todays_price();
    region.wanted[good.index] = std::max(0, region.dealings.orders[good.index].buy_up_to -
                                                world.holdings(kValleysVillage).stock[good.index]);
  }
}

void dispatch(World& world, const Consignment& consignment) {
  Region& region = world.region;
  const CaravanId id = add_caravan(region, consignment.to, true);
  Caravan& caravan = region.caravans[id];
  const int hire = std::min(consignment.coin, world.content->region.valley.hire);
  region.settlements[consignment.to].coin += hire;
  caravan.coin = consignment.coin - hire;
  caravan.errand = consignment.errand;
  caravan.to = kTheValley;
  stow(caravan, consignment.cargo);
  set_out(world, id, region.road_from_the_valley(consignment.to).value_or(0), world.tick);
}

/// The morning after the first evening that they are in time for.
Tick end_of_a_stay(const World& world) {
  const DayPlan& day = world.content->day;
  const Tick arrived = world.tick + 2 * kWalksOutIn;
  const Tick bedtime = arrived + ticks_until(arrived, day.bed);
  return bedtime + ticks_until(bedtime, day.work_starts);
}

}  // namespace

BuildingId trading_post_of(const World& world) {
  return world.holdings(kValleysVillage)
      .stores.nearest(world.villages[kValleysVillage].centre,
                      [&](BuildingId id) { return world.kind_of(id).is_a_trading_post; });
}

int buying_percent(const Content& content, int standing) {
  return 100 + content.region.valley.margin_percent * (kBestStanding - standing) / kBestStanding;
}

int selling_percent(const Content& content, int standing) {
  return 200 - buying_percent(content, standing);
}

int stock_to_spare(const World& world, GoodId good) {
  const Tile foothold = foothold_of(world, kValleysVillage);
  int spare = 0;
  for (const auto [pile, tile] : world.holdings(kValleysVillage).stock_piles[good.index]) {
    spare += world.router.connected(foothold, tile) ? unclaimed_in(world, pile) : 0;
  }
  return spare;
}

void export_goods(World& world, Goods goods) {
  const Seeker bearer{kValleysVillage, foothold_of(world, kValleysVillage)};
  for (int left = goods.amount; left > 0;) {
    const PileId pile = nearest_stock(world, bearer, goods.good);
    const int taken = std::min(left, unclaimed_in(world, pile));
    take_from_pile(world, pile, taken);
    left -= taken;
  }
  cross_the_border(world, goods);
}

void send_word_from_the_valley(World& world) {
  Region& region = world.region;
  post_prices(world);
  const bool is_open = trading_post_of(world) && !world.holdings(kValleysVillage).people.empty();
  if (is_open == (region.valley_calls_at == kNever)) {
    region.valley_calls_at = is_open ? world.tick : kNever;
  }
  for (const Consignment& consignment : region.dealings.consignments) {
    dispatch(world, consignment);
  }
  region.dealings.consignments.clear();
}

void enter_the_valley(World& world, CaravanId id, Tick /*now*/) {
  Region& region = world.region;
  Caravan& caravan = region.caravans[id];
  const Tile gate = way_in_from(world, region.roads[caravan.road].beyond(kTheValley));
  const Guest guest{
      .role = GuestRole::kTrader, .caravan = id, .gate = gate, .leaves_at = end_of_a_stay(world)};
  caravan.is_in_the_valley = true;
  if (caravan.is_hired && !caravan.is_a_gift) {
    region.dealings.hired = std::max(0, region.dealings.hired - 1);
  }
  PersonId driver;
  for (const NotableId hand : caravan.crew) {
    if (const Notable* notable = region.notables.find(hand)) {
      const PersonId person = add_guest(world, notable->who, guest);
      driver = driver ? driver : person;
    }
  }
  if (driver) {
    add_mules(world, driver);
    chronicle(world, kValleysVillage,
              {.event = Event::kCaravanCame, .who = world.people[driver].name});
  }
  for (const Identity& who : caravan.migrants) {
    add_migrant(world, kValleysVillage, gate, who);
  }
  caravan.migrants.clear();
  await_departure(region, id, guest.leaves_at + kWalksOutIn);
}

void trade_at_the_post(World& world, CaravanId id) {
  Caravan& caravan = world.region.caravans[id];
  if (caravan.is_hired) {
    hand_over_the_players_own(world, caravan);
  } else if (trading_post_of(world)) {
    for (const GoodId good : world.content->goods.ids()) {
      fill_standing_order(world, caravan, good);
    }
  }
}

void leave_the_valley(World& world, CaravanId id, Tick now) {
  Region& region = world.region;
  Caravan& caravan = region.caravans[id];
  if (caravan.is_hired) {
    hand_over_the_players_own(world, caravan);
    disband(region, id);
    return;
  }
  const PersonId leaver = likeliest_to_leave(world);
  if (leaver && world.people[leaver].welfare.contentment <
                    world.content->region.valley.leave_below_contentment) {
    caravan.migrants.push_back(emigrate(world, leaver));
  }
  const std::vector<int>& roads = region.settlements[kTheValley].roads;
  caravan.is_in_the_valley = false;
  set_out(world, id, roads[region.dice.below(static_cast<int>(roads.size()))], now);
}

void run_the_players_errand(World& world, CaravanId id) {
  Caravan& caravan = world.region.caravans[id];
  const int standing = world.region.dealings.standing[caravan.to];
  // Dealing there and not at the post saves half of the margin.
  const auto halved = [](int percent) { return (100 + percent) / 2; };
  for (const Goods goods : SmallVector(caravan.cargo)) {
    sell_at(world, caravan.to, caravan, goods, halved(selling_percent(*world.content, standing)));
  }
  buy_at(world, caravan.to, caravan, caravan.errand,
         halved(buying_percent(*world.content, standing)));
}

std::optional<Identity> invite_a_settler(World& world) {
  Region& region = world.region;
  const std::vector<int>& roads = region.settlements[kTheValley].roads;
  const int first = region.dice.below(static_cast<int>(roads.size()));
  for (std::size_t asked = 0; asked < roads.size(); ++asked) {
    const SettlementId from =
        region.roads[roads[(first + asked) % roads.size()]].beyond(kTheValley);
    if (region.dice.between(-kBestStanding / 2, kBestStanding / 2) <=
        region.dealings.standing[from]) {
      return take_a_migrant_from(region, from);
    }
  }
  return std::nullopt;
}

}  // namespace inglewold
