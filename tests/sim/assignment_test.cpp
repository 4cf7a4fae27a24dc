#include "sim/skills.hpp"
#include "sim/walking.hpp"
#include "support/camp.hpp"

namespace inglewold {
namespace {

/// A well on each side of the settlers.
struct TwoWells : Field {
  explicit TwoWells(int settlers) : Field(settlers) {
    feed();
    order(SetTarget{0, good("water"), 1000});
  }

  BuildingId near = finished("well", {38, 32});
  BuildingId far = finished("well", {8, 32});
};

TEST(Assignment, TakesTheNearerOfEqualsAndTheHigherPriorityHoweverFar) {
  TwoWells field(1);
  field.run(20);
  EXPECT_EQ(field.person().post.workplace, field.near);
  EXPECT_FALSE(field.order(SetPriority{field.far, kUsualPriority + 1}));
  field.run(kTicksPerHour);
  EXPECT_EQ(field.person().post.workplace, field.far);
  EXPECT_EQ(field.order(SetPriority{field.far, kHighestPriority + 1}).code,
            ReasonCode::kOutOfRange);
}

TEST(Assignment, GivesAPostToTheMoreSkilled) {
  for (std::uint32_t master = 0; master < 3; ++master) {
    Field field(3);
    field.drop(kMiddle, {good("grain"), 50});
    const BuildingId mill = field.finished("mill", {40, 30});
    field.order(SetWorkers{mill, 1});
    practise(field.world, field.person(master), field.world.kind_of(mill).employs.trade,
             100 * kTicksPerHour);
    field.run(20);
    EXPECT_THAT(field.world.links(mill).workers, testing::ElementsAre(field.settler(master)));
  }
}

TEST(Assignment, AChoreCanBePutBeforeOrAfterAWorkplace) {
  for (const int priority : {kLowestPriority, kHighestPriority}) {
    TwoWells field(1);
    field.site("stockpile", {30, 40});
    field.order(SetChorePriority{0, Chore::kBuild, priority});
    field.run(20);
    EXPECT_EQ(field.person().task.action,
              priority == kLowestPriority ? Action::kCraft : Action::kBuild);
  }
}

TEST(Assignment, KeepsToTheWorkerCountAndStopsAtTheStockTarget) {
  Field field(6);
  field.feed();
  field.drop(kMiddle, {good("wood"), 100});
  const BuildingId sawpit = field.finished("sawpit", {38, 30});
  field.order(SetTarget{0, good("planks"), 6});
  field.run(kTicksPerHour);
  EXPECT_EQ(field.world.links(sawpit).workers.size(), 3U);
  EXPECT_FALSE(field.order(SetWorkers{sawpit, 1}));
  EXPECT_EQ(field.world.links(sawpit).workers.size(), 1U);
  EXPECT_EQ(field.order(SetWorkers{sawpit, 4}).code, ReasonCode::kOutOfRange);
  field.run_to(17);
  EXPECT_EQ(field.stock("planks"), 6);
  field.order(SetTarget{0, good("planks"), 100});
  field.run(20);
  EXPECT_EQ(field.world.links(sawpit).workers.size(), 1U);
  field.expect_sound();
}

TEST(Assignment, IdleFolkCostNoSearchesUntilSomethingThatMattersChanges) {
  Field field(20);
  const BuildingId mill = field.finished("mill", {40, 30});
  field.finished("sawpit", {20, 30});
  field.run_to(9);
  const std::int64_t& searches = field.clockwork.counts.work_searches;
  const std::int64_t at_rest = searches;
  field.run(3 * kTicksPerHour);
  EXPECT_EQ(searches, at_rest);
  field.drop(kMiddle, {good("wool"), 8});
  field.run(20);
  EXPECT_EQ(searches, at_rest + 3) << "building, supplying and hauling, but neither workshop";
  field.drop(kMiddle, {good("grain"), 8});
  field.run(11);
  EXPECT_FALSE(field.world.links(mill).workers.empty());
}

TEST(Assignment, SomeoneWalledInKeepsNoWorkFromTheOthers) {
  Field field(2);
  field.order(SendPerson{field.settler(0), {10, 10}});
  ASSERT_TRUE(field.run_until([&] { return field.person(0).is_doing(Action::kWait); }));
  for_each_on_rim(TileRect::around({10, 10}, 7),
                  [&](Tile tile) { field.finished("palisade", tile); });
  ASSERT_FALSE(field.world.router.connected(field.person(0).tile, kMiddle));
  field.order(SendPerson{field.settler(1), {50, 50}});
  field.order(ReleasePerson{field.settler(0)});
  const BuildingId site = field.site("stockpile", {40, 40});
  field.run(4 * kTicksPerHour);
  EXPECT_EQ(field.world.buildings[site].stage, Stage::kStanding);
}

TEST(Orders, SomeoneSentSomewhereWaitsThereAndThenGoesBackToWork) {
  TwoWells field(1);
  field.run(100);
  EXPECT_FALSE(field.order(SendPerson{field.settler(), {32, 50}}));
  ASSERT_TRUE(field.run_until([&] { return field.person().is_doing(Action::kWait); }));
  EXPECT_EQ(field.person().tile, (Tile{32, 50}));
  field.run(2 * kTicksPerHour);
  EXPECT_TRUE(field.person().post.workplace);
  EXPECT_EQ(field.order(ReleasePerson{field.settler()}).code, ReasonCode::kNotUnderOrders);
}

TEST(Orders, SomeoneCanBeSetToFellHaulOrBuild) {
  Field field(1);
  field.order(SetChorePriority{0, Chore::kHaul, kLowestPriority});
  field.finished("stockpile", {36, 30});
  const ResourceId tree = field.plant("birch", {28, 28});
  const BuildingId site = field.site("campfire", {24, 36});
  const auto set_to = [&](Tile tile) { return field.order(SetToWork{field.settler(), tile}).code; };
  EXPECT_EQ(set_to({5, 5}), ReasonCode::kNothingToDoThere);
  EXPECT_EQ(set_to({24, 36}), ReasonCode::kNeedsInput);
  EXPECT_EQ(set_to({28, 28}), ReasonCode::kNone);
  ASSERT_TRUE(field.run_until([&] { return !field.world.resources.contains(tree); }));
  field.drop({40, 40}, {good("fish"), 3});
  EXPECT_EQ(set_to({40, 40}), ReasonCode::kNone);
  EXPECT_EQ(field.person().task.goods, (Goods{good("fish"), 3}));
  EXPECT_EQ(set_to({24, 36}), ReasonCode::kNone);
  EXPECT_EQ(field.person().task.building, site);
  field.expect_sound();
}

TEST(Orders, APinnedWorkerTakesAnothersPlaceAndKeepsItFromDayToDay) {
  TwoWells field(2);
  field.order(SetPriority{field.near, kHighestPriority});
  field.run(kTicksPerHour);
  const PersonId pinned = field.world.links(field.near).workers.at(0);
  const PersonId other = field.world.links(field.far).workers.at(0);
  EXPECT_FALSE(field.order(SetToWork{pinned, {8, 32}}));
  EXPECT_EQ(field.order(SetToWork{other, {8, 32}}).code, ReasonCode::kNoRoomForAWorker);
  for (const int hour : {9, 16, 10}) {
    field.run_to(hour);
    EXPECT_EQ(field.world.people[pinned].post.workplace, field.far) << hour;
  }
  EXPECT_FALSE(field.order(ReleasePerson{pinned}));
  field.expect_sound();
}

}  // namespace
}  // namespace inglewold
