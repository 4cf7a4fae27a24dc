#include "sim/needs.hpp"
#include "sim/walking.hpp"
#include "support/camp.hpp"

namespace inglewold {
namespace {

TEST(Felling, OnlyMarkedTreesFallAndTheirWoodIsHauledToTheStockpile) {
  Field field(2);
  const BuildingId stockpile = field.finished("stockpile", {36, 30});
  const ResourceId marked = field.plant("oak", {20, 30});
  const ResourceId spared = field.plant("oak", {24, 30});
  EXPECT_FALSE(field.order(MarkTrees{TileRect::around({20, 30}, 1)}));
  field.run(3 * kTicksPerHour);
  EXPECT_FALSE(field.world.resources.contains(marked));
  EXPECT_TRUE(field.world.resources.contains(spared));
  EXPECT_EQ(held_by(field.world, stockpile, good("wood")), 8);
  EXPECT_TRUE(is_open(field.world.router.costs(), {20, 30}));
  field.expect_sound();
}

TEST(Felling, TakingTheMarkOffStopsTheLogger) {
  Field field(1);
  const ResourceId tree = field.plant("oak", {20, 30});
  field.order(MarkTrees{TileRect::around({20, 30}, 0)});
  ASSERT_TRUE(field.run_until(
      [&] { return field.person().task.resource == tree && !field.person().walking; }));
  EXPECT_FALSE(field.order(MarkTrees{TileRect::around({20, 30}, 0), false}));
  field.run(2 * kTicksPerHour);
  EXPECT_TRUE(field.world.resources.contains(tree));
  field.expect_sound();
}

TEST(Gathering, ABushGivesOnceUntilItHasRegrown) {
  Field field(3);
  field.finished("stockpile", {36, 30});
  field.plant("berry_bush", {25, 30});
  field.run_to(18);
  EXPECT_EQ(field.world.ledger.produced[good("berries").index], 10);
  field.run(kTicksPerDay);
  EXPECT_EQ(field.world.ledger.produced[good("berries").index], 20);
}

TEST(Gathering, SomeoneIdleSetsOffOnTheTickThatABushRipensOrAFireRunsLow) {
  Field field(1);
  const BuildingId fire = field.finished("campfire", {31, 31});
  field.give(fire, {good("wood"), 6});
  field.drop({36, 30}, {good("wood"), 4});
  const ResourceId bush = field.plant("berry_bush", {25, 30});
  change_entity(field.world, bush, [](Resource& unripe) { unripe.ripe_at = 1234; });
  ASSERT_TRUE(field.run_until([&] { return field.person().task.resource == bush; }));
  EXPECT_EQ(field.world.tick, 1234 + 1);
  ASSERT_TRUE(field.run_until([&] { return field.person().task.building == fire; }));
  EXPECT_EQ(field.world.tick, 6 * kTicksPerHour + 1);
}

TEST(Gathering, StopsWhenThereIsEnoughInStock) {
  Field field(1);
  field.give(field.finished("stockpile", {36, 30}), {good("berries"), 200});
  field.plant("berry_bush", {25, 30});
  field.run_to(12);
  EXPECT_EQ(field.world.ledger.produced[good("berries").index], 0);
}

TEST(Building, AHutWaitsForAllItsWoodAndThenUsesIt) {
  Field field(3);
  const BuildingId hut = field.site("hut", {26, 24});
  field.drop({38, 32}, {good("wood"), 15});
  field.run(4 * kTicksPerHour);
  EXPECT_EQ(held_by(field.world, hut, good("wood")), 15);
  EXPECT_EQ(field.world.buildings[hut].work_done, 0);
  field.drop({38, 32}, {good("wood"), 3});
  field.run(4 * kTicksPerHour);
  EXPECT_EQ(field.world.buildings[hut].stage, Stage::kStanding);
  EXPECT_EQ(field.stock("wood"), 2);
  field.expect_sound();
}

TEST(Building, WoodForOneHutFinishesOneOfManySites) {
  Field field(8);
  for (const Tile corner : {Tile{22, 24}, Tile{38, 24}, Tile{22, 38}, Tile{38, 38}}) {
    field.site("hut", corner);
  }
  field.drop(kMiddle, {good("wood"), 20});
  field.run_to(17);
  EXPECT_EQ(field.world.index.finished_buildings, 1);
}

TEST(Hauling, AFullStockpileTakesNoMoreAndNothingIsLost) {
  Field field(4);
  const BuildingId stockpile = field.finished("stockpile", {36, 30});
  field.give(stockpile, {good("wood"), 315});
  field.drop({28, 30}, {good("wood"), 20});
  field.run(3 * kTicksPerHour);
  EXPECT_EQ(held_by(field.world, stockpile, good("wood")), 320);
  EXPECT_EQ(field.stock("wood"), 335);
  field.expect_sound();
}

TEST(Hauling, ADeadHaulerDropsTheLoadAndFreesTheRoomThatWasKept) {
  Field field(1);
  const BuildingId stockpile = field.finished("stockpile", {56, 30});
  field.drop({30, 30}, {good("wood"), 4});
  ASSERT_TRUE(field.run_until([&] { return field.person().load.amount > 0; }));
  EXPECT_EQ(room_for(field.world, stockpile, good("wood")), 316);
  field.person().empty_at[0] = -2 * kTicksPerDay;
  ASSERT_TRUE(field.run_until([&] { return field.world.people.size() == 0; }));
  EXPECT_EQ(field.world.index.loose_piles.size(), 1);
  EXPECT_EQ(field.stock("wood"), 4);
  EXPECT_EQ(room_for(field.world, stockpile, good("wood")), 320);
  field.expect_sound();
}

TEST(Fire, BurnsDownAndIsFedWhenThereIsWood) {
  Field field(1);
  field.drop(kMiddle + Tile{3, 3}, {good("berries"), 100});
  const BuildingId fire = field.finished("campfire", {31, 31});
  field.give(fire, {good("wood"), 1});
  field.run(4 * kTicksPerHour);
  EXPECT_LT(field.world.buildings[fire].lit_until, field.world.tick);
  field.drop({36, 30}, {good("wood"), 4});
  field.run(2 * kTicksPerHour);
  EXPECT_GT(field.world.buildings[fire].lit_until, field.world.tick + 9 * kTicksPerHour);
  field.expect_sound();
}

TEST(Jobs, ALoggerLeavesBuildingToOthersUntilReassigned) {
  Field field(1);
  field.order(SetJob{field.settler(), job("logger")});
  const BuildingId site = field.site("stockpile", {36, 30});
  field.run(2 * kTicksPerHour);
  EXPECT_EQ(field.person().task.reason.code, ReasonCode::kNoWork);
  EXPECT_FALSE(field.order(SetJob{field.settler(), job("builder")}));
  EXPECT_EQ(field.person().task.action, Action::kBuild) << "an idle person starts at once";
  field.run(kTicksPerHour);
  EXPECT_EQ(field.world.buildings[site].stage, Stage::kStanding);
}

TEST(Needs, NobodyStarvesBesideFoodInTheStoreOrOnTheBush) {
  for (const bool in_store : {true, false}) {
    Field field(4);
    const BuildingId stockpile = field.finished("stockpile", {36, 30});
    for (std::uint32_t i = 0; i < 4; ++i) {
      field.order(SetJob{field.settler(i), job("builder")});
      field.person(i).empty_at[0] = -20 * kTicksPerHour;
      if (in_store) {
        field.give(stockpile, {good("berries"), 12});
      } else {
        field.plant("berry_bush", {20, 24 + 3 * static_cast<int>(i)});
      }
    }
    field.run(6 * kTicksPerHour);
    EXPECT_EQ(field.world.people.size(), 4);
    field.expect_sound();
  }
}

TEST(Needs, WithNoFoodFolkSayWhyAndLastAboutTwoDays) {
  Field field(1);
  field.run(kTicksPerDay + 4 * kTicksPerHour);
  EXPECT_EQ(field.person().task.reason.code, ReasonCode::kNothingToEat);
  ASSERT_TRUE(field.run_until([&] { return field.world.people.size() == 0; }));
  EXPECT_NEAR(field.world.tick, 2 * kTicksPerDay, 4 * kTicksPerHour);
  EXPECT_EQ(field.world.ledger.deaths[0], 1);
}

TEST(Routine, FolkSitRoundTheFireAndThenSleepAtHomeOrBesideIt) {
  Field field(3);
  const BuildingId fire = field.finished("campfire", {31, 31});
  const BuildingId hut = field.finished("hut", {30, 24});
  field.drop({36, 30}, {good("berries"), 100});
  field.run_to(21);
  EXPECT_EQ(field.world.links(fire).visitors.size(), 3U);
  EXPECT_NE(field.person(0).tile, field.person(1).tile);
  field.run_to(2);
  EXPECT_EQ(field.world.index.sleepers, 3);
  EXPECT_EQ(field.world.links(hut).visitors.size(), 2U);
  EXPECT_EQ(field.world.links(fire).visitors.size(), 1U);
  field.run_to(7);
  EXPECT_EQ(field.world.index.sleepers, 0);
  EXPECT_GT(need_left(field.world, field.person(), named(field.world.content->needs, "rest")),
            19 * kTicksPerHour);
}

TEST(Routine, RestRisesSteadilyDuringSleepAndIsKeptWhenWoken) {
  Field field(1);
  field.drop({36, 30}, {good("berries"), 100});
  const BuildingId hut = field.finished("hut", {30, 24});
  const auto rest = [&] {
    return need_left(field.world, field.person(), named(field.world.content->needs, "rest"));
  };
  ASSERT_TRUE(field.run_until([&] { return field.person().is_asleep(); }));
  const Tick at_first = rest();
  field.run(100);
  EXPECT_EQ(rest(), at_first + 300);
  field.order(DemolishBuilding{hut});
  EXPECT_EQ(rest(), at_first + 300);
}

Tick time_to_walk(bool on_a_road) {
  Field field(1);
  field.plant("oak", {3, 32});
  field.order(MarkTrees{TileRect::around({3, 32}, 0)});
  if (on_a_road) {
    field.order(LayRoad{{4, 32}, {34, 32}});
  }
  field.run_until([&] { return field.person().task.resource && !field.person().walking; });
  return field.person().acting_since;
}

TEST(Walking, ThirtyTilesTakeThirtySecondsOnGrassAndTwentyOnARoad) {
  EXPECT_EQ(time_to_walk(false), 300);
  EXPECT_EQ(time_to_walk(true), 200);
}

TEST(Walking, ABuildingPutAnywhereOnTheWayIsWalkedRoundNotThrough) {
  for (int x = 6; x < 33; ++x) {
    Field field(1);
    const ResourceId tree = field.plant("birch", {3, 32});
    field.order(MarkTrees{TileRect::around({3, 32}, 0)});
    field.run(35);
    field.site("hut", {x, 31});
    EXPECT_TRUE(field.run_until([&] {
      EXPECT_TRUE(is_open(field.world.router.costs(), tile_at(field.person(), field.world.tick)))
          << x;
      return !field.world.resources.contains(tree);
    }));
    EXPECT_LE(field.counts.routes_planned, 3) << x;
  }
}

TEST(Cost, ATickInWhichNothingHappensWakesNobody) {
  Field field(40);
  field.drop({36, 30}, {good("berries"), 1000});
  field.run_to(1);
  const std::int64_t before = field.counts.wakes;
  field.run(4 * kTicksPerHour);
  EXPECT_LE(field.counts.wakes - before, 40 * 8);
}

TEST(Cost, ACrowdSharesTheRouteQueueAndNobodyWaitsLong) {
  Field field(300);
  field.finished("campfire", {31, 31});
  field.run(1);
  EXPECT_EQ(field.counts.routes_planned, 20);
  field.expect_sound();
  field.run(100);
  EXPECT_GT(field.counts.routes_planned, 200);
  EXPECT_LE(field.counts.longest_route_wait, 30);
}

}  // namespace
}  // namespace inglewold
