#include "sim/walking.hpp"

#include "sim/forestry.hpp"
#include "sim/view.hpp"
#include "sim/wildlife.hpp"
#include "support/camp.hpp"

namespace inglewold {
namespace {

/// Everyone has been sent east, and has woken to ask the way.
void send_everyone_east(Field& field) {
  for (const PersonId id : field.holdings().people) {
    field.order(SendPerson{id, {60, 32}});
  }
  field.run(1);
}

TEST(Walking, WhoeverAwaitsARouteIsWalkingAndMotionless) {
  Field field(200);
  send_everyone_east(field);
  const Person& last = field.person(199);
  const Tile start = last.tile;
  int ticks = 0;
  for (; last.awaits_route() && ticks < 100; ++ticks) {
    const Figure figure = figure_of(field.world, field.settler(199));
    EXPECT_TRUE(figure.activity.walking);
    EXPECT_THAT(figure.path, testing::Each(testing::Field(&Waypoint::tile, start)));
    field.run(1);
  }
  EXPECT_EQ(ticks, 9) << "twenty a tick, and the first tick has passed";
}

TEST(Walking, AnOrderGoesBeforeThePeopleAndCreaturesInTheOneQueue) {
  Field field(200);
  const CreatureId wolf = add_creature(field.world, creature_kind("wolf"), 0, {5, 5});
  for (const PersonId id : field.holdings().people) {
    ask_for_route(field.world, id, {60, 32});
  }
  ask_for_route(field.world, wolf, {9, 9});
  EXPECT_EQ(field.world.route_queue.size(), 201);
  field.order(SendPerson{field.settler(199), {2, 60}});
  field.run(1);
  EXPECT_EQ(destination_of(field.person(199)), (Tile{2, 60}));
  EXPECT_TRUE(field.person(19).awaits_route());
  EXPECT_TRUE(field.world.creatures[wolf].awaits_route());
  field.expect_sound();
}

/// Of one walk due east from 34,32, during which a tree appears.
std::int64_t checks_with_a_tree_at(Tile tile) {
  Field field(1);
  send_everyone_east(field);
  field.run(5);
  plant_sapling(field.world, named(field.world.content->resources, "oak"), tile);
  EXPECT_TRUE(field.world.resource_at(tile));
  field.order(LayRoad{{40, 32}, {44, 32}});
  EXPECT_TRUE(field.run_until([&] { return field.person().is_doing(Action::kWait); }));
  EXPECT_EQ(field.person().tile, (Tile{60, 32}));
  return field.world.upkeep.route_checks;
}

TEST(Walking, OnlyAClosureOnARouteHasItCheckedAgain) {
  EXPECT_EQ(checks_with_a_tree_at({5, 5}), 0);
  EXPECT_EQ(checks_with_a_tree_at({53, 33}), 0) << "beside the way";
  EXPECT_THAT(checks_with_a_tree_at({53, 32}), testing::AnyOf(1, 2));
}

TEST(Walking, AClosureIsHeededAfterAnotherInItsChunkAndAfterAReload) {
  for (const bool reloads : {false, true}) {
    Field field(1);
    send_everyone_east(field);
    field.plant("oak", {53, 32});
    if (reloads) {
      field.world = World(field.world.content, field.world);
    } else {
      field.plant("oak", {53, 40});
    }
    EXPECT_TRUE(field.run_until([&] {
      EXPECT_NE(tile_at(field.person(), field.world.tick), (Tile{53, 32}));
      return field.person().is_doing(Action::kWait);
    }));
  }
}

TEST(Walking, AWalkLongerThanARouteHoldsInlineTakesOneRoute) {
  Field field(1, {.tiles = ChunkedGrid<LandTile>({512, 64}), .landmarks = flat_land().landmarks});
  field.order(SendPerson{field.settler(), {500, 32}});
  EXPECT_TRUE(field.run_until([&] { return field.person().is_doing(Action::kWait); }));
  EXPECT_EQ(field.person().tile, (Tile{500, 32}));
  EXPECT_EQ(field.clockwork.counts.routes_planned, 1);
}

TEST(Walking, LoggersWhoPlantAllRoundThemselvesWalkOutOnOneRouteEach) {
  Field field(3);
  const ResourceKindId oak = named(field.world.content->resources, "oak");
  for (const PersonId id : field.holdings().people) {
    field.order(SendPerson{id, {12, 12}});
  }
  ASSERT_TRUE(field.run_until([&] { return field.person(2).is_doing(Action::kWait); }));
  field.run(100);
  // Every sapling that the rules allow, from the ring at their feet outwards.
  for (int ring = 1; ring <= 8; ++ring) {
    for_each_on_rim(TileRect::around({12, 12}, ring),
                    [&](Tile tile) { plant_sapling(field.world, oak, tile); });
  }
  ASSERT_GT(field.world.resources.size(), 50);
  const std::int64_t routes = field.clockwork.counts.routes_planned;
  send_everyone_east(field);
  EXPECT_TRUE(field.run_until([&] {
    return field.count_people([](const Person& one) { return one.tile == Tile{60, 32}; }) == 3;
  }));
  EXPECT_EQ(field.clockwork.counts.routes_planned - routes, 3);
  field.expect_sound();
}

TEST(Walking, ALoggerShutInAtTheCornersIsHandedNoRouteUntilThereIsAWayOut) {
  Field field(1);
  field.feed();
  send_everyone_east(field);
  const Tile pen = field.person().tile;
  for (const Tile step : kSideSteps) {
    field.plant("oak", pen + step);
  }
  clear_the_way(field.world, TileRect::around(pen, 1), pen);
  field.run(kTicksPerHour);
  EXPECT_EQ(field.person().tile, pen);
  EXPECT_EQ(field.clockwork.counts.routes_planned, 1);
  field.order(MarkTrees{TileRect::around(pen + kSideSteps[0], 0)});
  EXPECT_TRUE(field.run_until([&] { return steps_between(field.person().tile, pen) > 1; }));
  field.expect_sound();
}

TEST(Occupancy, IsUpdatedOnlyWhenSomethingIsPlacedOrRemoved) {
  Field field(4);
  field.feed();
  field.drop({30, 36}, {good("wood"), 60});
  const ResourceId bush = field.plant("berry_bush", {28, 28});
  const std::int64_t before = field.world.upkeep.occupancy_updates;
  const BuildingId fire = field.finished("campfire", {38, 31});
  const BuildingId hut = field.site("hut", {36, 24});
  field.order(SetPriority{hut, kHighestPriority});
  field.run(kTicksPerDay);
  ASSERT_EQ(field.world.buildings[hut].stage, Stage::kStanding);
  ASSERT_GT(field.world.buildings[fire].lit_until, 0);
  ASSERT_GT(field.world.resources[bush].ripe_at, 0);
  EXPECT_EQ(field.world.upkeep.occupancy_updates - before, 2);
  field.order(DemolishBuilding{hut});
  ASSERT_TRUE(field.run_until([&] { return !field.world.buildings.contains(hut); }));
  EXPECT_EQ(field.world.upkeep.occupancy_updates - before, 3);
}

}  // namespace
}  // namespace inglewold
