#include "sim/avatar_probe.hpp"
#include "sim/avatar_reach.hpp"
#include "sim/walking.hpp"
#include "sim/wildlife.hpp"
#include "support/camp.hpp"

namespace inglewold {
namespace {

constexpr Tile kOutInTheField{12, 50};
constexpr Tile kNextDoor = kOutInTheField + Tile{1, 0};

/// A field with the player on foot in it.
struct VisitedField : Field {
  explicit VisitedField(int settlers = 1) : Field(settlers) {
    feed();
    stand_on(kOutInTheField);
  }

  void stand_on(Tile tile) { ASSERT_FALSE(order(GoOnFoot{middle_cm(tile).x, middle_cm(tile).y})); }
  void walk_to(Tile tile) { ASSERT_FALSE(order(WalkTo{middle_cm(tile).x, middle_cm(tile).y})); }

  /// As a press of E does, facing east.
  Deed do_what_is_offered() {
    const Prospect prospect = probe_reach(world, {100, 0});
    EXPECT_FALSE(order(prospect.command.value_or(TalkTo{})));
    return prospect.deed;
  }

  void finish() {
    ASSERT_TRUE(run_until([&] { return avatar.deed == Deed::kNone; }));
  }

  void fetch_wood() {
    drop(avatar.tile(), {good("wood"), 6});
    ASSERT_FALSE(order(TakeGoods{good("wood"), avatar.tile()}));
  }

  CreatureId wolf_at_their_throat() {
    const CreatureId wolf = add_creature(world, creature_kind("wolf"), 0, {3, 60});
    EXPECT_TRUE(run_until([&] { return avatar.bites > 0; }));
    return wolf;
  }

  const Avatar& avatar = world.avatar;
};

TEST(JoiningIn, ThePlayerFellsATreeCarriesItsLogsToTheFireAndSitsDown) {
  VisitedField field;
  const BuildingId fire = field.finished("campfire", {16, 49});
  const ResourceId oak = field.plant("oak", kNextDoor);
  EXPECT_EQ(field.do_what_is_offered(), Deed::kHarvest);
  field.finish();
  EXPECT_FALSE(field.world.resources.contains(oak));
  EXPECT_EQ(field.made("wood"), 10);

  EXPECT_EQ(field.do_what_is_offered(), Deed::kTake);
  EXPECT_EQ(field.avatar.load, (Goods{good("wood"), 6}));
  field.expect_sound();
  ASSERT_FALSE(field.order(WalkTo{3230, 10'100}));
  EXPECT_EQ(field.do_what_is_offered(), Deed::kGive);
  EXPECT_EQ(field.world.buildings[fire].lit_until, field.world.tick + 24 * kTicksPerHour);
  EXPECT_EQ(field.do_what_is_offered(), Deed::kSit);
  field.run(kTicksPerHour);
  EXPECT_EQ(field.avatar.deed, Deed::kSit);
  field.walk_to({15, 50});
  EXPECT_EQ(field.avatar.deed, Deed::kNone);
  field.expect_sound();
}

TEST(JoiningIn, EveryActIsCheckedForReachAndChangesNothingIfRefused) {
  VisitedField field;
  const Tile far = kOutInTheField + Tile{2, 0};
  field.plant("oak", far);
  field.drop(far + Tile{0, 1}, {good("wood"), 3});
  field.finished("campfire", {14, 45});
  field.site("stockpile", {14, 53});
  const std::uint64_t before = checksum(field.world);
  for (const Command& command : std::initializer_list<Command>{
           DoDeed{Deed::kHarvest, far}, TakeGoods{good("wood"), far + Tile{0, 1}},
           DoDeed{Deed::kBuild, {14, 53}}, DoDeed{Deed::kGive, {15, 46}}, TalkTo{field.settler()},
           WalkTo{12'000, 100}}) {
    EXPECT_EQ(field.order(command).code, ReasonCode::kTooFarAway) << command.index();
  }
  EXPECT_EQ(field.order(DoDeed{Deed::kSit, {15, 46}}).code, ReasonCode::kNoSeatInReach);
  EXPECT_EQ(field.order(GoOnFoot{INT32_MIN, INT32_MAX}).code, ReasonCode::kOffTheMap);
  EXPECT_EQ(field.order(DoDeed{Deed::kRecover, far}).code, ReasonCode::kUnknownKind);
  EXPECT_FALSE(probe_reach(field.world, {100, 0}).command);
  EXPECT_EQ(checksum(field.world), before);
  field.order(GoOnFoot{2500, 10'100, false});
  EXPECT_EQ(field.order(DoDeed{Deed::kStrike, far}).code, ReasonCode::kNotOnFoot);
}

TEST(JoiningIn, WalkingAwayEndsTheWorkAndLeavingDropsTheLoad) {
  VisitedField field;
  const ResourceId bush = field.plant("berry_bush", kNextDoor);
  EXPECT_FALSE(probe_reach(field.world, {-100, 0}).command) << "it is behind them";
  field.do_what_is_offered();
  field.walk_to(kOutInTheField);
  field.run(kTicksPerHour);
  EXPECT_EQ(field.world.resources[bush].ripe_at, 0);

  field.do_what_is_offered();
  field.finish();
  EXPECT_EQ(field.avatar.load.good, good("berries"));
  field.order(GoOnFoot{2500, 10'100, false});
  EXPECT_EQ(field.stock("berries"), 8);
  field.expect_sound();
}

TEST(JoiningIn, ThePlayerSuppliesASiteAndBuildsIt) {
  VisitedField field;
  const BuildingId site = field.site("campfire", {13, 49});
  field.walk_to({13, 50});
  EXPECT_EQ(probe_reach(field.world, {100, 0}).hindrance,
            (Reason{ReasonCode::kNeedsInput, good("wood").index}));
  field.fetch_wood();
  EXPECT_EQ(field.do_what_is_offered(), Deed::kGive);
  EXPECT_EQ(field.avatar.load.amount, 2);
  EXPECT_EQ(field.do_what_is_offered(), Deed::kDrop);
  ASSERT_FALSE(field.order(DoDeed{Deed::kBuild, {13, 50}}));
  field.run(6 * kTicksPerMinute + 1);
  EXPECT_EQ(field.world.buildings[site].stage, Stage::kStanding);
  field.expect_sound();
}

TEST(JoiningIn, ThePlayerComesBeforeWhoeverHadClaimedATreeOrAPile) {
  VisitedField field;
  field.finished("stockpile", {34, 30});
  const ResourceId oak = field.plant("oak", kNextDoor);
  field.order(MarkTrees{TileRect::around(kNextDoor, 0)});
  ASSERT_TRUE(field.run_until([&] { return field.person().task.resource == oak; }));
  field.do_what_is_offered();
  field.run(4 * kTicksPerMinute);
  EXPECT_NE(field.person().task.resource, oak);
  field.finish();
  ASSERT_TRUE(field.run_until(
      [&] { return field.person().task.goods.good == good("wood") && field.person().task.pile; }));
  ASSERT_FALSE(field.order(TakeGoods{good("wood"), kNextDoor}));
  EXPECT_EQ(field.avatar.load.amount, 6);
  field.expect_sound();
}

TEST(JoiningIn, FolkLeaveThePlayersSeatAlone) {
  VisitedField field(20);
  field.give(field.finished("campfire", {31, 27}), {good("wood"), 8});
  field.run_to(18);
  field.stand_on({32, 27});
  ASSERT_FALSE(field.order(DoDeed{Deed::kSit, {32, 28}}));
  field.run_to(21);
  const auto at_the_fire = [](const Person& one) { return one.is_doing(Action::kSitByFire); };
  EXPECT_GE(field.count_people(at_the_fire), 12);
  EXPECT_EQ(field.count_people([&](const Person& one) {
    return at_the_fire(one) && one.task.which == field.avatar.seat;
  }),
            0);
}

TEST(JoiningIn, ASheepStandsToBePettedAndADeerRunsOff) {
  VisitedField field;
  field.finished("pasture", {20, 40});
  const Creature& sheep = field.world.creatures[field.holdings().creatures.front()];
  field.stand_on(sheep.tile);
  ASSERT_FALSE(field.order(DoDeed{Deed::kPet, sheep.tile}));
  EXPECT_EQ(field.avatar.deed, Deed::kPet);
  EXPECT_EQ(sheep.wake_at, field.world.tick + 2 * field.world.content->avatar.petting);

  const CreatureId deer = add_creature(field.world, creature_kind("deer"), 0, {12, 46});
  field.walk_to({14, 46});
  field.run(1);
  EXPECT_EQ(field.world.creatures[deer].gait, Gait::kFleeing);
}

TEST(JoiningIn, WolvesBringDownAPlayerWhoDoesNothingAndTheyAreCarriedHomeWounded) {
  VisitedField field;
  const BuildingId hut = field.finished("hut", {30, 27});
  field.begin_on(kFirstDayOfWinter, 17);
  field.fetch_wood();
  field.wolf_at_their_throat();
  ASSERT_TRUE(field.run_until([&] { return field.avatar.deed == Deed::kRecover; }));
  EXPECT_EQ(field.avatar.tile(), field.world.door_of(hut));
  EXPECT_EQ(field.avatar.load.amount, 0);
  EXPECT_EQ(field.order(WalkTo{6300, 6100}).code, ReasonCode::kWounded);
  field.finish();
  field.plant("oak", field.avatar.tile() + Tile{0, 1});
  EXPECT_EQ(field.order(DoDeed{Deed::kHarvest, field.avatar.tile() + Tile{0, 1}}).code,
            ReasonCode::kWounded);
  field.expect_sound();
}

TEST(JoiningIn, TwoBlowsOfTheAxeOrOneWaveOfATorchDriveAWolfOff) {
  for (const bool has_torch : {false, true}) {
    VisitedField field;
    field.begin_on(kFirstDayOfWinter, 17);
    field.give(field.finished("campfire", {17, 49}), {good("wood"), 8});
    field.walk_to({17, 50});
    ASSERT_FALSE(has_torch && field.order(DoDeed{Deed::kLightTorch, {18, 50}}));
    field.walk_to(kOutInTheField);
    const Creature& wolf = field.world.creatures[field.wolf_at_their_throat()];
    EXPECT_EQ(steps_between(wolf.tile, kOutInTheField), 1);
    EXPECT_EQ(field.do_what_is_offered(), Deed::kStrike);
    if (!has_torch) {
      EXPECT_TRUE(wolf.quarry.avatar);
      EXPECT_EQ(field.order(DoDeed{Deed::kStrike, wolf.tile}).code, ReasonCode::kMidSwing);
      field.finish();
      field.do_what_is_offered();
    }
    EXPECT_EQ(wolf.wounds, has_torch ? 0 : 2);
    EXPECT_EQ(wolf.gait, Gait::kFleeing);
    field.run(kTicksPerHour);
    EXPECT_EQ(field.avatar.bites, 1);
    field.expect_sound();
  }
}

}  // namespace
}  // namespace inglewold
