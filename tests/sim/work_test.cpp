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
  field.run(4 * kTicksPerHour);
  EXPECT_FALSE(field.world.resources.contains(marked));
  EXPECT_TRUE(field.world.resources.contains(spared));
  EXPECT_EQ(held_by(field.world, stockpile, good("wood")), 10);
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

TEST(Gathering, ABushGivesOnceUntilItHasRegrownAndNotInWinter) {
  Field field(3);
  field.finished("stockpile", {36, 30});
  field.drop({36, 34}, {good("bread"), 30});
  field.plant("berry_bush", {25, 30});
  Field winter(founded_on(field.world, kFirstDayOfWinter));
  field.run(kTicksPerDay + 12 * kTicksPerHour);
  EXPECT_EQ(field.made("berries"), 8);
  field.run(kTicksPerDay);
  EXPECT_EQ(field.made("berries"), 16);
  winter.run_to(18);
  EXPECT_EQ(winter.made("berries"), 0);
}

TEST(Gathering, SomeoneIdleSetsOffWithinARoundOfABushRipeningOrAFireRunningLow) {
  Field field(1);
  const BuildingId fire = field.finished("campfire", {31, 31});
  field.give(fire, {good("wood"), 6});
  field.drop({36, 30}, {good("wood"), 4});
  const ResourceId bush = field.plant("berry_bush", {25, 30});
  change_entity(field.world, bush, [](Resource& unripe) { unripe.ripe_at = 1234; });
  ASSERT_TRUE(field.run_until([&] { return field.person().task.resource == bush; }));
  EXPECT_NEAR(field.world.tick, 1234 + 6, 6);
  ASSERT_TRUE(field.run_until([&] { return field.person().task.building == fire; }));
  EXPECT_NEAR(field.world.tick, 8 * kTicksPerHour + 6, 6);
}

TEST(Gathering, StopsWhenThereIsEnoughInStock) {
  Field field(1);
  field.give(field.finished("stockpile", {36, 30}), {good("berries"), 400});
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
  field.give(stockpile, {good("wood"), 595});
  field.drop({28, 30}, {good("wood"), 20});
  field.run(3 * kTicksPerHour);
  EXPECT_EQ(held_by(field.world, stockpile, good("wood")), 600);
  EXPECT_EQ(field.stock("wood"), 615);
  field.expect_sound();
}

TEST(Hauling, ADeadHaulerDropsTheLoadAndFreesTheRoomThatWasKept) {
  Field field(1);
  const BuildingId stockpile = field.finished("stockpile", {56, 30});
  field.drop({30, 30}, {good("wood"), 4});
  ASSERT_TRUE(field.run_until([&] { return field.person().load.amount > 0; }));
  EXPECT_EQ(room_for(field.world, stockpile, good("wood")), 596);
  field.person().life.dies_at = field.world.tick;
  ASSERT_TRUE(field.run_until([&] { return field.world.people.size() == 0; }));
  EXPECT_EQ(field.holdings().loose_piles.size(), 1);
  EXPECT_EQ(field.stock("wood"), 4);
  EXPECT_EQ(room_for(field.world, stockpile, good("wood")), 600);
  field.expect_sound();
}

TEST(Fire, BurnsDownAndIsFedWhenThereIsWood) {
  Field field(1);
  field.drop(kMiddle + Tile{3, 3}, {good("berries"), 100});
  const BuildingId fire = field.finished("campfire", {31, 31});
  field.give(fire, {good("wood"), 1});
  field.run(5 * kTicksPerHour);
  EXPECT_LT(field.world.buildings[fire].lit_until, field.world.tick);
  field.drop({36, 30}, {good("wood"), 4});
  field.run(2 * kTicksPerHour);
  EXPECT_GT(field.world.buildings[fire].lit_until, field.world.tick + 9 * kTicksPerHour);
  field.expect_sound();
}

Tick time_to_walk(bool on_a_road) {
  Field field(1);
  field.plant("oak", {3, 32});
  field.order(MarkTrees{TileRect::around({3, 32}, 0)});
  if (on_a_road) {
    field.order(LayRoad{{4, 32}, {34, 32}});
  }
  field.run_until([&] { return field.person().task.resource && !field.person().walking; });
  return field.person().acting_since - field.person().route.began_at();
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
    EXPECT_LE(field.clockwork.counts.routes_planned, 3) << x;
  }
}

TEST(Cost, ATickInWhichNothingHappensWakesNobody) {
  Field field(40);
  field.drop({36, 30}, {good("berries"), 1000});
  field.run_to(1);
  const std::int64_t before = field.clockwork.counts.wakes;
  field.run(4 * kTicksPerHour);
  EXPECT_LE(field.clockwork.counts.wakes - before, 40 * 8);
}

TEST(Cost, ACrowdSharesTheRouteQueueAndNobodyWaitsLong) {
  Field field(300);
  field.finished("campfire", {31, 31});
  ASSERT_TRUE(field.run_until([&] { return field.clockwork.counts.routes_planned > 0; }));
  EXPECT_EQ(field.clockwork.counts.routes_planned, 20);
  field.expect_sound();
  field.run(100);
  EXPECT_GT(field.clockwork.counts.routes_planned, 200);
  EXPECT_LE(field.clockwork.counts.longest_route_wait, 30);
}

}  // namespace
}  // namespace inglewold
