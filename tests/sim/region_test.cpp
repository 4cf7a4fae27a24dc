// The land beyond the valley: its markets, its roads and its named people.

#include <set>

#include "sim/caravans.hpp"
#include "sim/markets.hpp"
#include "sim/neighbour.hpp"
#include "sim/region_census.hpp"
#include "sim/region_jobs.hpp"
#include "support/careless.hpp"
#include "support/property.hpp"

namespace inglewold {
namespace {

World region_round_nobody(std::uint64_t seed) {
  Scenario scenario = scenario_named("region");
  scenario.settlers = 0;
  return found_world(game_content(), scenario, generate_valley(1, 64), seed);
}

/// Only the region's jobs, which lets years pass in a moment.
void pass_an_hour(World& world) {
  work_off_jobs(world, INT_MAX);
  world.tick += kTicksPerHour;
}

void pass_days(World& world, int days) {
  for (int hour = 0; hour < days * 24; ++hour) {
    pass_an_hour(world);
  }
}

TEST(Regions, AnySizeStartsWithWhatWasAskedForAndRoadsToEverywhere) {
  expect_property(6, [] {
    Random random{any_seed()};
    const int places = random.between(3, 30);
    const RegionSize asked{places, random.below(2 * places), places * random.between(60, 99),
                           places * random.between(900, 20000)};
    Scenario scenario = scenario_named("region");
    scenario.region = asked;
    const World world =
        found_world(game_content(), scenario, generate_valley(1, 64), random.next());
    const RegionSize size = size_of_the_region(world);
    RC_ASSERT(std::tie(size.settlements, size.caravans, size.named, size.residents) ==
              std::tie(asked.settlements, asked.caravans, asked.named, asked.residents));
    std::set<SettlementId> reached{kTheValley};
    for (int round = 0; round < places; ++round) {
      for (const Highway& road : world.region.roads) {
        if (reached.contains(road.from) || reached.contains(road.to)) {
          reached.insert({road.from, road.to});
        }
      }
    }
    RC_ASSERT(std::ssize(reached) == places);
    RC_ASSERT(audit(world).empty());
  });
}

TEST(Regions, InFiftyYearsNoPriceOrStockRunsAwayAndNothingIsLost) {
  World world = region_round_nobody(3);
  const Content& content = *world.content;
  const PersonName first_leader =
      world.region.notables[world.region.settlements[1].leader].who.name;
  for (int year = 0; year < 50; ++year) {
    const std::int64_t trades = world.region.trades;
    pass_days(world, 4 * kDaysPerSeason);
    ASSERT_GT(world.region.trades - trades, 100) << year;
    ASSERT_THAT(audit_region(world.region, content), testing::IsEmpty()) << year;
    ASSERT_NEAR(size_of_the_region(world).residents, 52500, 17500) << year;
    ASSERT_NEAR(size_of_the_region(world).named, 2000, 200) << year;
    for (const Settlement& place : std::span(world.region.settlements).subspan(1)) {
      for (const GoodId id : content.goods.ids()) {
        const int usual = content.goods[id].price;
        ASSERT_GE(place.markets[id.index].price, usual / 6) << content.goods.name(id);
        ASSERT_LE(place.markets[id.index].price, usual * 5 / 2) << content.goods.name(id);
        ASSERT_LT(place.markets[id.index].stock, 6 * usual_stock_of(content, place, id));
      }
    }
  }
  EXPECT_NE(world.region.notables[world.region.settlements[1].leader].who.name, first_leader);
  EXPECT_GT(world.region.notables[world.region.settlements[1].owner].treasure, 0);
}

TEST(Regions, CaravansCarryGoodsFromCheapToDearAndMeetStormsAndBandits) {
  World world = region_round_nobody(4);
  std::set<Mishap> mishaps;
  std::int64_t gain = 0;
  for (int hour = 0; hour < 24 * 4 * kDaysPerSeason; ++hour) {
    pass_an_hour(world);
    const Region& region = world.region;
    region.caravans.for_each([&](CaravanId, const Caravan& caravan) {
      mishaps.insert(caravan.mishap);
      const Highway& road = region.roads[caravan.road];
      EXPECT_GE(caravan.arrives_at - caravan.left_at, caravan.arrives_at > 0 ? road.takes : 0);
      EXPECT_EQ(caravan.goes_on_at > caravan.halts_at, caravan.mishap != Mishap::kNone);
      for (const Goods goods : caravan.cargo) {
        gain += region.settlements[caravan.to].markets[goods.good.index].price -
                region.settlements[road.beyond(caravan.to)].markets[goods.good.index].price;
      }
    });
  }
  EXPECT_GT(gain, 0);
  EXPECT_EQ(mishaps.size(), 3U);
}

TEST(Regions, AnyBudgetGivesTheSameGameAndIsKept) {
  std::vector<Field> games;
  for (const int budget : {1, 3, 1000}) {
    Content content = *game_content();
    content.region.jobs_a_tick = budget;
    games.emplace_back(new_region(5, std::make_shared<const Content>(std::move(content))));
  }
  Random random{5};
  for (int hour = 0; hour < 60; ++hour) {
    const Tick before_the_order = random.between(1, 4);
    const Command order = any_dealing(games[0].world, random);
    for (Field& game : games) {
      game.run(before_the_order);
      game.order(order);
      game.run(kTicksPerHour - before_the_order);
      ASSERT_EQ(checksum(game.world), checksum(games[0].world)) << hour;
    }
  }
  games[0].expect_sound();
  World late = region_round_nobody(5);
  work_off_jobs(late, INT_MAX);
  std::erase_if(late.region.jobs, [](const RegionJob& job) { return !job.can_wait; });
  std::ranges::sort(late.region.jobs);
  late.tick = 3 * kTicksPerHour;
  EXPECT_EQ(work_off_jobs(late, 2), 2);
}

TEST(Regions, TheAuditFindsCoinOrGoodsFromNowhere) {
  World world = new_region(1);
  ++world.region.settlements[1].coin;
  ++world.region.settlements[2].markets[0].stock;
  EXPECT_EQ(audit(world).size(), 2U);
}

TEST(Regions, APriceIsExplainedByItsCause) {
  const World world = region_round_nobody(1);
  std::set<ReasonCode> causes;
  for (SettlementId place = 1; place < 5; ++place) {
    const Explanation why = explain_price(*world.content, world.region, place, good("cheese"));
    const bool makes_it =
        world.content->livelihoods.name(world.region.settlements[place].livelihood) == "herding";
    EXPECT_EQ(why.front().reason.code, makes_it ? ReasonCode::kCheap : ReasonCode::kDear);
    causes.insert(why.back().reason.code);
  }
  EXPECT_TRUE(causes.contains(ReasonCode::kMakesPlenty) &&
              causes.contains(ReasonCode::kMakesLittle));
}

TEST(Visits, ANeighbourHasItsOwnLandTradesAndNamedPeopleAndChangesNothingAtHome) {
  Field home(new_region(2));
  Field never_away(new_region(2));
  std::set<std::uint64_t> places;
  for (const SettlementId id : {1, 2, 1}) {
    home.run(kTicksPerHour);
    never_away.run(kTicksPerHour);
    Field away(found_neighbour(home.world, id));
    away.run(kTicksPerHour);
    away.expect_sound();
    places.insert(hash_of(away.world.land.camp()));
    const Region& region = home.world.region;
    const Settlement& settlement = region.settlements[id];
    const Identity& leader = region.notables[settlement.leader].who;
    EXPECT_EQ(away.count_people([&](const Person& one) {
      return one.renown.leads && one.name == leader.name && one.life.heritage == leader.heritage;
    }),
              1);
    EXPECT_GT(away.count_people([](const Person& one) { return static_cast<bool>(one.post); }), 5);
    const Content& content = *home.world.content;
    EXPECT_TRUE(
        away.the(content.buildings.name(content.livelihoods[settlement.livelihood].builds[0])));
    EXPECT_EQ(checksum(home.world), checksum(never_away.world));
  }
  EXPECT_EQ(places.size(), 2U);
}

}  // namespace
}  // namespace inglewold
