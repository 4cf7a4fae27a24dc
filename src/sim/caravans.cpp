#include "sim/caravans.hpp"

#include "sim/affairs.hpp"
#include "sim/markets.hpp"
#include "sim/notables.hpp"
#include "sim/region_jobs.hpp"
#include "sim/story.hpp"
#include "sim/valley_trade.hpp"
#include "sim/weather.hpp"

namespace inglewold {
namespace {

constexpr int kGrudgeForARobbery = 12;
/// Caravans that went for less would level every price, and leave the player nothing to find.
constexpr int kWorthTheRoadPercent = 150;

void await_caravan(Region& region, CaravanId id, RegionJob::Kind kind, Tick at) {
  const Caravan& caravan = region.caravans[id];
  schedule(region,
           {at, !caravan.is_hired && caravan.to != kTheValley, kind, id.index, id.generation});
}

/// Each thinks that the other end of the road harbours the bandits.
void rob(World& world, Caravan& caravan) {
  Region& region = world.region;
  const int percent = world.content->region.caravans.robbed_percent;
  for (const Goods goods : SmallVector(caravan.cargo)) {
    const int taken = static_cast<int>(std::int64_t{goods.amount} * percent / 100);
    stow(caravan, goods.with_amount(-taken));
    region.ledger.used[goods.good.index] += taken;
    if (caravan.is_hired) {
      note_sent(world, caravan.to, goods.with_amount(-taken));
    }
  }
  const std::int64_t coin = caravan.coin * percent / 100;
  caravan.coin -= coin;
  region.hoard += coin;
  std::int32_t& grudge = region.settlements[caravan.home].grudge;
  grudge = std::min(kMostGrudge, grudge + kGrudgeForARobbery);
  if (caravan.is_hired) {
    chronicle(world, kValleysVillage, {.event = Event::kCaravanRobbed});
  }
}

struct Venture {
  int road = 0;
  std::int64_t worth = -1;
  std::array<std::pair<std::int64_t, Goods>, kMostCargoes> loads{};  ///< The most gainful first.
};

/// The goods that would gain most, and that gain for each hour of the road.
Venture venture_down(const World& world, SettlementId from, int road) {
  const Content& content = *world.content;
  const Region& region = world.region;
  const SettlementId to = region.roads[road].beyond(from);
  const Settlement& there = region.settlements[to];
  Venture venture{road, 0};
  for (const GoodId good : content.goods.ids()) {
    const Market& here = region.settlements[from].markets[good.index];
    const int room =
        to == kTheValley ? region.wanted[good.index] : usual_stock_of(content, there, good) / 5;
    const int amount = std::min({content.region.caravans.load, here.stock / 6, room});
    // The valley asks for what it needs, and pays a margin on it.
    const int each = to == kTheValley ? here.price
                                      : there.markets[good.index].price -
                                            here.price * kWorthTheRoadPercent / 100;
    if (const std::int64_t gain = std::int64_t{amount} * each; gain > venture.loads.back().first) {
      auto* const place = std::ranges::find_if(
          venture.loads, [gain](const auto& load) { return load.first < gain; });
      std::shift_right(place, venture.loads.end(), 1);
      *place = {gain, {good, amount}};
    }
  }
  for (const auto& [gain, goods] : venture.loads) {
    venture.worth += gain * kTicksPerHour / (region.roads[road].takes + kTicksPerHour);
  }
  return venture;
}

/// Some luck is mixed in, or every caravan in a town would go the same way.
Venture choose_a_venture(World& world, SettlementId from, Tick now) {
  Region& region = world.region;
  const std::optional<int> valley_road = region.road_from_the_valley(from);
  if (valley_road && now >= region.valley_calls_at) {
    region.valley_calls_at = now + world.content->region.valley.caravan_every;
    return venture_down(world, from, *valley_road);
  }
  Venture best{region.settlements[from].roads.front()};
  for (const int road : region.settlements[from].roads) {
    if (road != valley_road) {
      Venture venture = venture_down(world, from, road);
      venture.worth = (venture.worth + 1) * region.dice.between(50, 150);
      best = venture.worth > best.worth ? venture : best;
    }
  }
  return best;
}

/// People go where there is more food and more room, and now and then one of them has a name.
void take_on_passengers(World& world, Caravan& caravan, SettlementId to) {
  constexpr int kOneNamedIn = 6;
  Region& region = world.region;
  Settlement& here = region.settlements[caravan.to];
  if (to == kTheValley) {
    return;
  }
  const int drawn = appeal_of(region.settlements[to]) - appeal_of(here);
  const int spare = std::max(0, here.residents - here.full_roll);
  caravan.passengers =
      std::clamp(drawn / 2, 0, std::min(spare, world.content->region.caravans.passengers));
  here.residents -= caravan.passengers;
  const Settlement& there = region.settlements[to];
  if (caravan.passengers > 0 && region.dice.below(kOneNamedIn) == 0 &&
      std::ssize(there.roll) <= there.full_roll + kFewestOnARoll) {
    if (const std::optional<Identity> who = take_a_migrant_from(region, caravan.to)) {
      caravan.migrants.push_back(*who);
    }
  }
}

/// Its gains go to the town that it is in, which also makes up its losses.
void even_the_purse(const CaravanRules& rules, Caravan& caravan, Settlement& town) {
  const std::int64_t wanted = std::clamp<std::int64_t>(caravan.coin, rules.purse / 2, rules.purse);
  const std::int64_t paid = std::max(caravan.coin - wanted, -town.coin);
  caravan.coin -= paid;
  town.coin += paid;
}

}  // namespace

CaravanId add_caravan(Region& region, SettlementId home, bool is_hired) {
  const CaravanId id = region.caravans.add({.home = home,
                                            .is_hired = is_hired,
                                            .road = region.settlements[home].roads.front(),
                                            .to = home});
  for (NotableId& hand : region.caravans[id].crew) {
    hand = anyone_free_in(region, home, false);
    if (hand) {
      region.notables[hand].caravan = id;
    }
  }
  return id;
}

void disband(Region& region, CaravanId id) {
  for (const NotableId hand : region.caravans[id].crew) {
    if (region.notables.contains(hand)) {
      region.notables[hand].caravan = {};
    }
  }
  region.caravans.remove(id);
}

void fit_out_a_caravan(World& world, SettlementId home) {
  constexpr int kWithinHours = 5;
  Region& region = world.region;
  const CaravanId id = add_caravan(region, home, false);
  even_the_purse(world.content->region.caravans, region.caravans[id], region.settlements[home]);
  await_departure(region, id, world.tick + region.dice.below(kWithinHours) * kTicksPerHour);
}

void await_departure(Region& region, CaravanId id, Tick at) {
  await_caravan(region, id, RegionJob::Kind::kDeparture, at);
}

void set_out(World& world, CaravanId id, int road, Tick now) {
  Caravan& caravan = world.region.caravans[id];
  const Highway& highway = world.region.roads[road];
  const Tick half = next_hour_from(highway.takes / 2 + 1);
  caravan.road = road;
  caravan.to = highway.beyond(caravan.to);
  caravan.left_at = now;
  caravan.halts_at = caravan.goes_on_at = now + half;
  caravan.arrives_at = now + 2 * half;
  caravan.mishap = Mishap::kNone;
  await_caravan(world.region, id, RegionJob::Kind::kHalfway, caravan.halts_at);
}

void pass_halfway(World& world, CaravanId id, Tick now) {
  constexpr int kStormFrom = 60;
  Region& region = world.region;
  Caravan& caravan = region.caravans[id];
  const Weather weather = weather_at(world.content->climate, world.dice.weather, now);
  Tick delay = 0;
  if (region.dice.below(1000) < region.roads[caravan.road].danger) {
    caravan.mishap = Mishap::kRobbed;
    delay = kTicksPerHour;
    rob(world, caravan);
  } else if (weather.rain + 2 * weather.snow >= kStormFrom) {
    caravan.mishap = Mishap::kStorm;
    delay = world.content->region.caravans.storm_delay;
  }
  caravan.goes_on_at = now + delay;
  caravan.arrives_at = std::max(caravan.arrives_at + delay, now + kTicksPerHour);
  await_caravan(region, id, RegionJob::Kind::kArrival, caravan.arrives_at);
}

void reach_a_market(World& world, CaravanId id, Tick now) {
  Region& region = world.region;
  Caravan& caravan = region.caravans[id];
  const SettlementId here = caravan.to;
  region.settlements[here].residents += std::exchange(caravan.passengers, 0);
  for (const Identity& who : caravan.migrants) {
    settle_a_migrant_in(region, here, who, now);
  }
  caravan.migrants.clear();
  if (caravan.is_hired) {
    deliver_on_promises(world, id);
    run_the_players_errand(world, id);
  } else {
    for (const Goods goods : SmallVector(caravan.cargo)) {
      sell_at(world, here, caravan, goods);
    }
    even_the_purse(world.content->region.caravans, caravan, region.settlements[here]);
  }
  await_departure(region, id, now + world.content->region.caravans.rests);
}

void leave_a_market(World& world, CaravanId id, Tick now) {
  Caravan& caravan = world.region.caravans[id];
  if (caravan.is_hired) {
    set_out(world, id, caravan.road, now);
    return;
  }
  const Venture venture = choose_a_venture(world, caravan.to, now);
  for (const auto& [gain, goods] : venture.loads) {
    buy_at(world, caravan.to, caravan, goods);
  }
  take_on_passengers(world, caravan, world.region.roads[venture.road].beyond(caravan.to));
  set_out(world, id, venture.road, now);
}

int progress_of(const Caravan& caravan, Tick now) {
  const auto half = [now](Tick from, Tick to) {
    return now >= to ? 500 : 500 * std::max<std::int64_t>(0, now - from) / std::max(1, to - from);
  };
  return static_cast<int>(half(caravan.left_at, caravan.halts_at) +
                          half(caravan.goes_on_at, caravan.arrives_at));
}

}  // namespace inglewold
