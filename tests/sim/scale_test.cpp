#include "sim/inspection.hpp"
#include "sim/places.hpp"
#include "sim/routine.hpp"
#include "support/camp.hpp"

namespace inglewold {
namespace {

World copies_of_the_town(int copies) {
  return found_world(game_content(), scenario_named("town"),
                     generate_repeating_valley(1, kPlotTiles), 1, copies);
}

TickCounts counts_since(const TickCounts& now, const TickCounts& before) {
  return {now.wakes - before.wakes, now.work_searches - before.work_searches,
          now.routes_planned - before.routes_planned};
}

void expect_level(const TickCounts& later, const TickCounts& earlier) {
  EXPECT_LE(later.wakes, earlier.wakes * 5 / 4);
  EXPECT_LE(later.work_searches, earlier.work_searches * 5 / 4);
  EXPECT_LE(later.routes_planned, earlier.routes_planned * 5 / 4);
}

/// How many numbers some state holds, which is what a save of it must.
template <class T>
std::int64_t numbers_in(const T& value) {
  std::int64_t count = 0;
  if constexpr (HasFields<T>) {
    for_each_field(value, [&](std::string_view, const auto& field) { count += numbers_in(field); });
  } else if constexpr (requires { value.begin(); }) {
    for (const auto& element : value) {
      count += numbers_in(element);
    }
  } else {
    count = 1;  // The land, whose size is fixed, counts as one.
  }
  return count;
}

/// Shuts a building in, with whatever else stands against it.
void wall_in(World& world, BuildingId id) {
  for_each_on_rim(world.footprint(world.buildings[id]).tiles.grown(2), [&](Tile tile) {
    if (!world.resource_at(tile) && !world.building_at(tile)) {
      const BuildingId wall = add_site(world, building_kind("palisade"), tile, Facing::kSouth);
      finish_building(world, wall);
    }
  });
}

TEST(ScaleFaults, WallingInTheStoresOfALargeTownLeavesItsCostLevelAndIsReported) {
  Field open(copies_of_the_town(4));
  Field walled(open.world);
  std::vector<BuildingId> stores;
  for (const Village& village : walled.world.villages) {
    // The granary by the green, where most of the food is.
    const VillageId id = walled.world.village_at(village.centre);
    stores.push_back(walled.world.holdings(id).stores.nearest(village.centre, [&](BuildingId one) {
      return walled.world.buildings[one].kind == building_kind("granary");
    }));
    wall_in(walled.world, stores.back());
  }
  for (int stretch = 0; stretch < 3; ++stretch) {
    for (Field* town : {&open, &walled}) {
      town->clockwork.counts = {};
      town->run(kTicksPerDay / 2);
    }
    expect_level(walled.clockwork.counts, open.clockwork.counts);
  }
  for (const BuildingId store : stores) {
    const VillageReport report = inspect(walled.world, {walled.world.door_of(store)}).village;
    EXPECT_TRUE(std::ranges::any_of(report.troubles, [&](const Trouble& trouble) {
      return trouble.building.id == store && trouble.halt.code == ReasonCode::kCutOff;
    }));
  }
  walled.expect_sound();
}

TEST(ScaleFaults, AtASteadyPopulationCostMemoryAndStateLevelOffOverFiftyYears) {
  constexpr Tick kDecade = 10 * kDaysPerYear * kTicksPerDay;
  Content content = *game_content();
  content.steward.most_people = 8;
  const auto rules = std::make_shared<const Content>(std::move(content));
  Simulation hamlet(found_world(rules, scenario_named("camp", *rules), generate_valley(1, 64), 1),
                    true, 1);
  const World& world = hamlet.world();
  const auto live_a_decade = [&] {
    const TickCounts before = hamlet.counts();
    hamlet.run(kDecade);
    return counts_since(hamlet.counts(), before);
  };
  live_a_decade();
  const TickCounts second = live_a_decade();
  const std::int64_t size = numbers_in<State>(world);
  const std::uint64_t allocations = hamlet.costs().allocations;
  const std::size_t commands = hamlet.commands().size();
  live_a_decade();
  live_a_decade();
  expect_level(live_a_decade(), second);
  EXPECT_GE(world.people.size(), 6);
  EXPECT_GT(world.villages[0].deaths[kDiedOfAge], 16) << "generations have come and gone";
  EXPECT_LE(numbers_in<State>(world), size * 5 / 4);
  EXPECT_LE(hamlet.costs().allocations - allocations, 10U) << "memory grows only by allocating";
  EXPECT_LE(hamlet.commands().size() - commands, commands);
  EXPECT_THAT(audit(world), testing::IsEmpty());
}

// Only a day on which the town grows, or some list is longer than ever before, may allocate.
TEST(Scale, ATownLivesWholeDaysWithoutAllocatingWithAStewardOrWithout) {
  Content content = *game_content();
  content.steward.most_people = 0;
  const auto rules = std::make_shared<const Content>(std::move(content));
  for (const bool steward : {false, true}) {
    Simulation town(new_town(1, rules), steward, 1);
    std::vector<std::uint64_t> by_day;
    for (int day = 0; day < kDaysPerYear; ++day) {
      const std::uint64_t before = town.costs().allocations;
      town.run(kTicksPerDay);
      by_day.push_back(town.costs().allocations - before);
    }
    EXPECT_GE(std::ranges::count(by_day, 0U), 3) << testing::PrintToString(by_day);
    EXPECT_LT(town.costs().allocations, 300U) << testing::PrintToString(by_day);
  }
}

TEST(Scale, ALargeTownTurnsToWorkOverSeveralTicksAndNobodyWaitsLongForARoute) {
  Field town(founded_on(copies_of_the_town(9), 2, 7));
  town.run(kTicksPerHour - 10);
  std::int64_t most_wakes = 0;
  for (Tick tick = 0; tick < 4 * kChangeOfPeriodTicks; ++tick) {
    town.clockwork.counts.wakes = 0;
    town.run(1);
    most_wakes = std::max(most_wakes, town.clockwork.counts.wakes);
  }
  EXPECT_LT(most_wakes, town.world.people.size() / 3);
  EXPECT_LE(town.clockwork.counts.longest_route_wait, kLongestRouteWaitTicks);
  town.run_to(19);
  town.run(1);
  EXPECT_THAT(town.world.villages,
              testing::Each(testing::Field(&Village::evening, testing::Contains(testing::Gt(20)))));
}

TEST(Scale, TheNearestResourceIsWhatAFullScanPicksAmongEighteenHundredSites) {
  constexpr int kSide = 256;
  Field field(1,
              {.tiles = ChunkedGrid<LandTile>({kSide, kSide}), .landmarks = flat_land().landmarks});
  World& world = field.world;
  Random random{7};
  const auto somewhere = [&] { return Tile{random.below(kSide), random.below(kSide)}; };
  while (world.resources.size() < 1800) {
    if (const Tile tile = somewhere(); !world.resource_at(tile)) {
      add_entity(world, Resource{world.content->resources.ids()[random.below(4)], tile});
    }
  }
  for (int query = 0; query < 1000; ++query) {
    const Tile from = somewhere();
    const int range = random.below(120);
    const auto accepts = [&](ResourceId id) { return id.index % (1 + query % 40) == 0; };
    // Ties go to the first kind, and then to the lowest id.
    std::tuple least(range * range + 1, ResourceKindId{}, ResourceId{});
    world.resources.for_each([&](ResourceId id, const Resource& resource) {
      if (accepts(id) && world.kind_of(resource).is_tree()) {
        least = std::min(least, {squared_distance(from, resource.tile), resource.kind, id});
      }
    });
    ASSERT_EQ(nearest_resource(world, from, range, std::mem_fn(&ResourceKind::is_tree), accepts),
              std::get<ResourceId>(least));
  }
}

TEST(Agenda, GivesEachEntryOnceInOrderHoweverFarOffOrLateItWasAdded) {
  Agenda<int> agenda(100);
  for (const Agenda<int>::Entry entry :
       {Agenda<int>::Entry{100 + 2048, 1}, {100, 9}, {100, 2}, {100, 9}, {50'000, 0}}) {
    agenda.add(entry);
  }
  std::vector<std::pair<Tick, int>> taken;
  for (Tick tick = 100; tick <= 50'000; ++tick) {
    while (agenda.has_due(tick)) {
      taken.emplace_back(tick, agenda.take().subject);
      if (taken.size() == 1) {
        agenda.add({100, 5});
      }
    }
  }
  EXPECT_EQ(taken, (decltype(taken){{100, 2}, {100, 5}, {100, 9}, {2148, 1}, {50'000, 0}}));
}

}  // namespace
}  // namespace inglewold
