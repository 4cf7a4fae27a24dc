#include "sim/markets.hpp"

namespace inglewold {
namespace {

constexpr int kLeastUsualStock = 10;
constexpr int kMostInAMarket = 1 << 22;

int percent_of(std::int64_t amount, std::int64_t percent) {
  return static_cast<int>(amount * percent / 100);
}

int daily_use_of(const Content& content, const Settlement& settlement, GoodId good) {
  return static_cast<int>(
      (std::int64_t{settlement.residents} * content.goods[good].used_by_a_thousand + 999) / 1000);
}

/// Twice the usual with nothing in stock, and half with three times the usual. Where there is much
/// coin it buys less, which draws it away again.
int price_with(const Content& content, const Settlement& settlement, GoodId good, int stock) {
  const std::int64_t usual = usual_stock_of(content, settlement, good);
  const std::int64_t wealth = wealth_percent_of(content, settlement);
  const std::int64_t level = 70 + 60 * wealth / (100 + wealth);
  const std::int64_t price = content.goods[good].price;
  return static_cast<int>(std::max(std::min<std::int64_t>(price, 1),
                                   price * level * 2 * usual / (100 * (usual + stock))));
}

void restock(const Content& content, Settlement& settlement, GoodId good, int change) {
  Market& market = settlement.markets[good.index];
  market.stock += change;
  market.price = price_with(content, settlement, good, market.stock);
}

int made_percent_of(const Content& content, const Settlement& settlement, GoodId good) {
  return percent_of(content.livelihoods[settlement.livelihood].makes_percent[good.index],
                    content.goods[good].nourishment() > 0 ? settlement.harvest_percent : 100);
}

/// What is dear is made more and used less. Returns how much was used.
int make_and_use(World& world, Settlement& settlement, GoodId good) {
  const Content& content = *world.content;
  Market& market = settlement.markets[good.index];
  const int usual = daily_use_of(content, settlement, good);
  const int dearness = price_percent_of(content, settlement, good);
  const int made =
      std::min(std::max(0, kMostInAMarket - market.stock),
               percent_of(percent_of(usual, made_percent_of(content, settlement, good)),
                          std::clamp(dearness, 30, 130)));
  const int used =
      std::min(market.stock + made, percent_of(usual, std::clamp(150 - dearness / 2, 40, 125)));
  const int wasted = percent_of(market.stock + made - used, content.region.markets.waste_percent);
  world.region.ledger.produced[good.index] += made;
  world.region.ledger.used[good.index] += used + wasted;
  restock(content, settlement, good, made - used - wasted);
  market.begin_a_day();
  market.note_todays_price();
  return used;
}

void draw_harvest(const MarketRules& rules, Settlement& settlement, Random& dice) {
  const int one = dice.between(rules.poorest_harvest, rules.richest_harvest);
  settlement.harvest_percent =
      (one + dice.between(rules.poorest_harvest, rules.richest_harvest)) / 2;
}

/// Towards as many as it has food and room for.
void grow(Settlement& settlement) {
  constexpr int kDaysToClose = 90;
  const int sustained = percent_of(settlement.room, settlement.fed_percent);
  settlement.residents =
      std::max(settlement.full_roll,
               settlement.residents + (sustained - settlement.residents) / kDaysToClose);
}

/// Hunger breeds bandits, who spend their loot in town. The rich lend to the poor.
void tend_the_roads(World& world, SettlementId id) {
  constexpr int kDaysToSettle = 6;
  Region& region = world.region;
  Settlement& settlement = region.settlements[id];
  const int bred =
      percent_of(world.content->region.caravans.usual_danger,
                 100 + 8 * std::max(0, 100 - settlement.fed_percent) + settlement.grudge);
  for (const int number : settlement.roads) {
    Highway& road = region.roads[number];
    road.danger += (bred - road.danger) / kDaysToSettle;
    Settlement& other = region.settlements[road.beyond(id)];
    if (road.beyond(id) != kTheValley && wealth_percent_of(*world.content, settlement) >
                                             2 * wealth_percent_of(*world.content, other)) {
      const std::int64_t loan = settlement.coin / 20;
      settlement.coin -= loan;
      other.coin += loan;
    }
  }
  const std::int64_t spent = region.hoard / kDaysToSettle;
  region.hoard -= spent;
  settlement.coin += spent;
  settlement.grudge = settlement.grudge * (kDaysToSettle * 2 - 1) / (kDaysToSettle * 2);
}

/// For each, on average, if the stock changes by so much.
std::int64_t price_of_a_deal(const Content& content, const Settlement& settlement, GoodId good,
                             int change, int terms_percent) {
  const int midway = settlement.markets[good.index].stock + change / 2;
  return std::max(1, percent_of(price_with(content, settlement, good, midway), terms_percent));
}

/// The caravan gains the goods, which may be less than nothing.
void strike_deal(World& world, Settlement& settlement, Caravan& caravan, Goods goods,
                 std::int64_t each) {
  if (goods.amount != 0) {
    stow(caravan, goods);
    caravan.coin -= each * goods.amount;
    settlement.coin += each * goods.amount;
    restock(*world.content, settlement, goods.good, -goods.amount);
    ++world.region.trades;
  }
}

}  // namespace

int usual_stock_of(const Content& content, const Settlement& settlement, GoodId good) {
  return std::max(kLeastUsualStock,
                  daily_use_of(content, settlement, good) * content.region.markets.days_of_stock);
}

int price_percent_of(const Content& content, const Settlement& settlement, GoodId good) {
  const std::int64_t price = settlement.markets[good.index].price;
  return static_cast<int>(100 * price / std::max(1, content.goods[good].price));
}

int wealth_percent_of(const Content& content, const Settlement& settlement) {
  const std::int64_t usual =
      std::int64_t{settlement.residents} * content.region.markets.coin_a_head;
  return static_cast<int>(std::min<std::int64_t>(100 * settlement.coin / (usual + 1), kMaxAmount));
}

int appeal_of(const Settlement& settlement) {
  return static_cast<int>(std::int64_t{settlement.fed_percent} * settlement.room /
                          (settlement.residents + 1));
}

void open_markets(World& world, SettlementId id) {
  const Content& content = *world.content;
  Region& region = world.region;
  Settlement& settlement = region.settlements[id];
  settlement.coin = std::int64_t{settlement.residents} * content.region.markets.coin_a_head;
  region.minted += settlement.coin;
  draw_harvest(content.region.markets, settlement, region.dice);
  for (const GoodId good : content.goods.ids()) {
    const int stock =
        percent_of(usual_stock_of(content, settlement, good),
                   content.goods[good].price > 0 ? made_percent_of(content, settlement, good) : 0);
    region.ledger.brought[good.index] += stock;
    restock(content, settlement, good, stock);
    settlement.markets[good.index].note_todays_price();
  }
}

void hold_market_day(World& world, SettlementId id, Tick now) {
  const Content& content = *world.content;
  Settlement& settlement = world.region.settlements[id];
  if (now >= kTicksPerDay && season_at(now) != season_at(now - kTicksPerDay)) {
    draw_harvest(content.region.markets, settlement, world.region.dice);
  }
  std::int64_t eaten = 0;
  std::int64_t appetite = 0;
  for (const GoodId good : content.goods.ids()) {
    if (content.goods[good].price > 0) {
      const std::int64_t nourishment = content.goods[good].nourishment();
      appetite += nourishment * daily_use_of(content, settlement, good);
      eaten += nourishment * make_and_use(world, settlement, good);
    }
  }
  settlement.fed_percent = appetite == 0 ? 100 : static_cast<int>(100 * eaten / appetite);
  grow(settlement);
  tend_the_roads(world, id);
}

int aboard(const Caravan& caravan, GoodId good) {
  const auto* const found = std::ranges::find(caravan.cargo, good, &Goods::good);
  return found == caravan.cargo.end() ? 0 : found->amount;
}

void stow(Caravan& caravan, Goods goods) {
  auto* const found = std::ranges::find(caravan.cargo, goods.good, &Goods::good);
  if (found == caravan.cargo.end()) {
    if (goods.amount > 0) {
      caravan.cargo.push_back(goods);
    }
    return;
  }
  found->amount += goods.amount;
  if (found->amount == 0) {
    caravan.cargo.erase(found);
  }
}

int buy_at(World& world, SettlementId id, Caravan& caravan, Goods goods, int terms_percent) {
  Settlement& settlement = world.region.settlements[id];
  const bool has_room = caravan.cargo.size() < kMostCargoes || aboard(caravan, goods.good) > 0;
  const int wanted =
      has_room ? std::min(goods.amount, settlement.markets[goods.good.index].stock) : 0;
  const std::int64_t each =
      price_of_a_deal(*world.content, settlement, goods.good, -wanted, terms_percent);
  const auto amount = static_cast<int>(std::min<std::int64_t>(wanted, caravan.coin / each));
  strike_deal(world, settlement, caravan, goods.with_amount(amount), each);
  return amount;
}

int sell_at(World& world, SettlementId id, Caravan& caravan, Goods goods, int terms_percent) {
  Settlement& settlement = world.region.settlements[id];
  const int offered = world.content->goods[goods.good].price > 0 ? goods.amount : 0;
  const std::int64_t each =
      price_of_a_deal(*world.content, settlement, goods.good, offered, terms_percent);
  const auto amount = static_cast<int>(std::min<std::int64_t>(offered, settlement.coin / each));
  strike_deal(world, settlement, caravan, goods.with_amount(-amount), each);
  return amount;
}

Explanation explain_price(const Content& content, const Region& region, SettlementId id,
                          GoodId good) {
  using enum ReasonCode;
  const Settlement& settlement = region.settlements[id];
  Explanation why;
  const auto add = [&](ReasonCode code) {
    why.push_back({Link::About::kGood, {code}, good.index});
  };
  const int dearer = price_percent_of(content, settlement, good) - 100;
  if (std::abs(dearer) < kUnusualPriceFromPercent) {
    add(kUsualPrice);
    return why;
  }
  add(dearer > 0 ? kDear : kCheap);
  const int way = dearer > 0 ? -1 : 1;
  const int by_trade = content.livelihoods[settlement.livelihood].makes_percent[good.index] - 100;
  const int by_harvest = made_percent_of(content, settlement, good) - 100 - by_trade;
  if (id == kTheValley) {
    add(kPricedByNeighbours);
  } else if (way * by_harvest > std::max(0, way * by_trade)) {
    add(dearer > 0 ? kPoorHarvest : kRichHarvest);
  } else if (way * by_trade > 0) {
    add(dearer > 0 ? kMakesLittle : kMakesPlenty);
  } else {
    add(dearer > 0 ? kBoughtUp : kBroughtIn);
  }
  return why;
}

}  // namespace inglewold
