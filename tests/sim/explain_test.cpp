#include "sim/explain.hpp"

#include "sim/inspection.hpp"
#include "support/camp.hpp"

namespace inglewold {
namespace {

using Code = ReasonCode;
using testing::ElementsAre;

std::vector<Code> codes_of(const Explanation& links) {
  std::vector<Code> codes;
  for (const Link& link : links) {
    codes.push_back(link.reason.code);
  }
  return codes;
}

TEST(Why, TheBakeryWaitsForFlourBecauseTheMillHasNoWorkerBecauseEveryoneIsHauling) {
  Field field(3);
  field.finished("stockpile", {50, 50});
  const BuildingId bakery = field.finished("bakery", {38, 26});
  const BuildingId mill = field.finished("mill", {24, 26});
  for (const char* name : {"grain", "water", "firewood"}) {
    field.drop(kMiddle, {good(name), 150});
  }
  field.order(SetChorePriority{0, Chore::kHaul, kHighestPriority});
  field.run(kTicksPerHour);
  const Explanation why = explain(field.world, bakery);
  ASSERT_THAT(codes_of(why), ElementsAre(Code::kNeedsInput, Code::kRunOut, Code::kNoWorker,
                                         Code::kEveryoneIsBusy));
  EXPECT_EQ(why[0].reason.subject, good("flour").index);
  EXPECT_EQ(why[2].building, mill);
  EXPECT_EQ(why[3].reason.subject, WorkKind::of(Chore::kHaul).index);

  field.order(SetPriority{mill, kHighestPriority});
  field.order(SetPriority{bakery, kHighestPriority});
  EXPECT_TRUE(field.run_until(
      [&] { return field.made("flour") > 0 && explain(field.world, bakery).empty(); }));
}

TEST(Why, AnIdlePersonPointsToWhatHasStoppedOrSaysThatNothingIsWanted) {
  Field field(1);
  field.run(kTicksPerHour);
  EXPECT_THAT(codes_of(explain(field.world, field.settler())),
              ElementsAre(Code::kNoWork, Code::kNothingIsWanted));
  field.site("hut", {38, 26});
  field.run(kTicksPerHour);
  const Explanation why = explain(field.world, field.settler());
  ASSERT_THAT(codes_of(why),
              ElementsAre(Code::kNoWork, Code::kNeedsInput, Code::kRunOut, Code::kNobodyMakes));
  EXPECT_EQ(why.back().reason.subject, building_kind("logging_camp").index);
}

TEST(Why, AFallingStockLeadsToItsMakerOrToTheMilestoneThatUnlocksOne) {
  Field field(2);
  field.drop(kMiddle, {good("bread"), 50});
  EXPECT_TRUE(explain(field.world, 0, good("bread")).empty());
  field.run_to(21);
  field.world.villages[0].milestone = {};
  EXPECT_THAT(codes_of(explain(field.world, 0, good("bread"))),
              ElementsAre(Code::kFalling, Code::kNobodyMakes, Code::kLocked));
  field.world.villages[0].milestone = {1};
  field.order(SetWorkers{field.finished("bakery", {38, 20}), 0});
  EXPECT_THAT(codes_of(explain(field.world, 0, good("bread"))),
              ElementsAre(Code::kFalling, Code::kNoWorkersWanted));
}

TEST(Why, AChainThatNeedsItsOwnProductIsNamedAsALoop) {
  Content content = *quiet_content();
  edit_kinds(content.buildings, [](const std::string& name, BuildingKind& kind) {
    if (name == "kiln") {
      kind.employs.recipes[0].inputs = {{good("tools"), 1}};
    }
  });
  Field field(1, flat_land(), std::make_shared<const Content>(std::move(content)));
  field.drop(kMiddle, {good("ore"), 9});
  field.finished("kiln", {24, 26});
  const Explanation why = explain(field.world, field.finished("smithy", {38, 26}));
  EXPECT_EQ(why.back().reason.code, Code::kLoop);
  EXPECT_EQ(why.back().kind, good("charcoal").index);
}

TEST(Why, AWalledInStoreIsSaidToBeCutOffAndIsNotSearchedForAgainAndAgain) {
  Field field(10);
  const BuildingId store = field.finished("stockpile", {10, 10});
  field.give(store, {good("wood"), 100});
  for_each_on_rim(TileRect::around({11, 11}, 3),
                  [&](Tile tile) { field.finished("palisade", tile); });
  const BuildingId site = field.site("hut", {38, 26});
  field.run_to(9);
  const std::int64_t searches = field.clockwork.counts.work_searches;
  field.run(4 * kTicksPerHour);
  EXPECT_EQ(field.clockwork.counts.work_searches, searches);
  EXPECT_THAT(codes_of(explain(field.world, site)),
              ElementsAre(Code::kNeedsInput, Code::kStockCutOff));
  EXPECT_EQ(inspect(field.world, {}).village.troubles.at(0).halt.code, Code::kCutOff);
}

TEST(Why, EveryoneNotAtWorkInATownHasAReasonAndEveryChainEnds) {
  Field town(founded_on(new_town(3), kFirstDayOfWinter - 1));
  for (int look = 0; look < 20; ++look) {
    town.run(1111);
    town.world.people.for_each([&](PersonId id, const Person& person) {
      const bool idle =
          person.task.action == Action::kAwaitWork || person.task.action == Action::kIdle;
      EXPECT_TRUE(!idle || !explain(town.world, id).empty());
    });
    town.world.buildings.for_each([&](BuildingId id, const Building&) {
      const std::vector<Code> codes = codes_of(explain(town.world, id));
      EXPECT_TRUE(codes.empty() ||
                  (codes.back() != Code::kNeedsInput && codes.back() != Code::kNoWorker));
    });
  }
}

TEST(Why, ACampLeftAloneDiesOutAndSaysOfWhat) {
  Field camp(new_camp(1));
  camp.run(2 * kDaysPerYear * kTicksPerDay);
  EXPECT_EQ(camp.world.people.size(), 0);
  const Explanation& fate = camp.village().fate;
  ASSERT_THAT(codes_of(fate),
              ElementsAre(Code::kDiedOut, Code::kNeedsInput, Code::kRunOut, Code::kNobodyMakes));
  EXPECT_EQ(fate[0].reason.subject, need("warmth").index);
}

TEST(Why, APlaceThatIsKeptForSomeoneWhoIsAwaySaysSoAndIsNotSearchedMeanwhile) {
  Field field(3);
  const BuildingId well = field.finished("well", {36, 30});
  field.order(SetTarget{0, good("water"), 1000});
  field.order(SetToWork{field.settler(), {36, 30}});
  field.run_to(9);
  field.order(SendPerson{field.settler(), {2, 2}});
  field.run(30);
  const std::int64_t searches = field.clockwork.counts.work_searches;
  field.run(300);
  EXPECT_EQ(field.clockwork.counts.work_searches, searches);
  EXPECT_THAT(codes_of(explain(field.world, well)),
              ElementsAre(Code::kNoWorker, Code::kPinnedButAway));
}

TEST(Why, AWinterFamineIsBlamedOnAFoodThatCouldBeHadAndNotOnAnEarlierDeathOfAge) {
  Field field(2);
  field.give(field.finished("hut", {30, 24}), {good("firewood"), 8});
  field.finished("forager_hut", {36, 24});
  const BuildingId lodge = field.finished("hunting_lodge", {24, 24});
  field.order(SetWorkers{lodge, 0});
  field.begin_on(kFirstDayOfWinter);
  field.person().life.dies_at = field.world.tick + kTicksPerDay;
  field.run(2 * kTicksPerDay + kTicksPerHour);
  ASSERT_THAT(codes_of(field.village().fate),
              ElementsAre(Code::kDiedOut, Code::kRunOut, Code::kNoWorkersWanted));
  EXPECT_EQ(field.village().fate.back().building, lodge);
}

TEST(Why, WoodThatIsMarkedButNotFelledIsPutDownToWhatFolkAreDoingInstead) {
  Field field(1);
  field.finished("well", {36, 30});
  field.plant("oak", {20, 30});
  field.order(MarkTrees{TileRect::around({20, 30}, 0)});
  field.order(SetChorePriority{0, Chore::kFell, kLowestPriority});
  const BuildingId site = field.site("logging_camp", {24, 24});
  field.run(100);
  EXPECT_THAT(codes_of(explain(field.world, site)),
              ElementsAre(Code::kNeedsInput, Code::kRunOut, Code::kEveryoneIsBusy));
}

TEST(Why, NoWorkplaceIsInTroubleJustBecauseTheDayHasOnlyBegun) {
  Field town(founded_on(new_town(1), 2));
  town.run_to(8);
  for (const Trouble& trouble : inspect(town.world, {}).village.troubles) {
    EXPECT_NE(trouble.halt.code, Code::kNoWorker);
  }
  town.run(25 * kTicksPerMinute);
  EXPECT_EQ(town.count_people([](const Person& person) {
    return person.is_doing(Action::kIdle) && person.task.reason.code == Code::kOffDuty &&
           person.wake_at > person.acting_since + 1;
  }),
            0);
}

}  // namespace
}  // namespace inglewold
