#include <map>
#include <set>

#include "sim/forestry.hpp"
#include "sim/households.hpp"
#include "sim/skills.hpp"
#include "sim/spoilage.hpp"
#include "sim/walking.hpp"
#include "sim/wildlife.hpp"
#include "support/camp.hpp"

namespace inglewold {
namespace {

/// One logger, and a row of trees.
struct Woodlot : Field {
  explicit Woodlot(int axes) : Field(1) {
    feed();
    drop({34, 30}, {good("axes"), axes});
    order(SetTarget{0, good("wood"), 1000});
    for (int x = 20; x < 44; x += 2) {
      plant("birch", {x, 20});
    }
  }

  BuildingId camp = finished("logging_camp", {30, 25});
};

TEST(Logging, ALoggerBorrowsAnAxePlantsASaplingForEachTreeAndGivesTheAxeBack) {
  Woodlot field(1);
  field.run_to(7);
  EXPECT_EQ(field.person().lender, field.camp);
  field.run_to(21);
  EXPECT_EQ(held_by(field.world, field.camp, good("axes")), 1);
  int saplings = 0;
  field.world.resources.for_each([&](ResourceId, const Resource& tree) {
    saplings += tree.ripe_at > 17 * kTicksPerDay ? 1 : 0;
  });
  EXPECT_GT(saplings, 5);
  EXPECT_EQ(field.made("wood"), 6 * saplings);
  field.expect_sound();
}

TEST(Logging, GoesOnMoreSlowlyWithoutAnAxeAndAnAxeWearsOut) {
  Woodlot with(1);
  Woodlot without(0);
  with.run_to(18);
  without.run_to(18);
  EXPECT_GT(without.made("wood"), 0);
  EXPECT_LT(without.made("wood"), with.made("wood"));
  with.world.buildings[with.camp].tool_wear = game_content()->goods[good("axes")].tool_lasts - 1;
  with.run(kTicksPerDay);
  EXPECT_EQ(with.world.ledger.used[good("axes").index], 1);
  with.expect_sound();
}

TEST(Logging, ADeadLoggersAxeGoesBackToTheCamp) {
  Woodlot field(1);
  ASSERT_TRUE(field.run_until(
      [&] { return field.person().is_doing(Action::kHarvest) && field.person().lender; }));
  die(field.world, field.settler(), kDiedOfAge);
  EXPECT_EQ(held_by(field.world, field.camp, good("axes")), 1);
  field.expect_sound();
}

TEST(Farming, AFieldIsSownInSpringAndGivesNothingUntilAutumn) {
  Field field(3);
  field.feed();
  const BuildingId plot = field.finished("field", {38, 30});
  Field late(founded_on(field.world, kDaysPerSeason + 1));
  field.run((kFirstDayOfAutumn - 1) * kTicksPerDay);
  EXPECT_EQ(field.world.buildings[plot].crop.sown, 5);
  EXPECT_EQ(field.made("grain"), 0);
  field.run(kDaysPerSeason * kTicksPerDay);
  EXPECT_EQ(field.made("grain"), 5 * 48);
  late.run(2 * kDaysPerSeason * kTicksPerDay);
  EXPECT_EQ(late.made("grain"), 0) << "it is too late to sow in summer";
}

TEST(Hunting, AHunterStalksADeerAndCarriesItToTheStore) {
  Field field(1);
  const BuildingId store = field.finished("stockpile", {36, 30});
  field.finished("hunting_lodge", {30, 25});
  add_creature(field.world, creature_kind("deer"), 0, {8, 55});
  field.run_to(12);
  EXPECT_EQ(field.world.creatures.size(), 0);
  EXPECT_EQ(held_by(field.world, store, good("game")), 10);
  field.expect_sound();
}

TEST(Spoilage, FoodKeepsLongestInAGranaryAndIsHauledThere) {
  Field field(1, flat_land(), game_content());
  const BuildingId stockpile = field.finished("stockpile", {36, 30});
  const BuildingId granary = field.finished("granary", {20, 30});
  EXPECT_EQ(best_store_for(field.world, {0, kMiddle}, good("fish")), granary);
  EXPECT_EQ(best_store_for(field.world, {0, {21, 34}}, good("wood")), stockpile);
  field.give(stockpile, {good("fish"), 200});
  field.give(stockpile, {good("wood"), 200});
  field.give(granary, {good("fish"), 200});
  spoil_goods(field.world, 0);
  EXPECT_LT(held_by(field.world, stockpile, good("fish")),
            held_by(field.world, granary, good("fish")));
  EXPECT_LT(held_by(field.world, granary, good("fish")), 200);
  EXPECT_EQ(field.stock("wood"), 200);
  field.expect_sound();
}

TEST(Skills, GrowWithWorkAndMakeItFaster) {
  Woodlot novice(1);
  Woodlot master(1);
  const TradeId logging = novice.world.kind_of(novice.camp).employs.trade;
  practise(master.world, master.person(), logging, 200 * kTicksPerHour);
  EXPECT_EQ(master.person().life.story.back().event, Event::kMastered);
  novice.run_to(12);
  master.run_to(12);
  EXPECT_GT(skill_of(novice.world, novice.person(), logging), 0);
  EXPECT_GT(master.made("wood"), novice.made("wood"));
}

/// The town from the last day of autumn into winter, with worn-out clothes and a cottage to build.
/// With a good named, it has none of that and makes none.
Field town_without(std::string_view missing) {
  Scenario scenario = scenario_named("town");
  for (StartingBuilding& building : scenario.buildings) {
    std::erase_if(building.goods, [&](const Goods& goods) {
      return !missing.empty() && goods.good == good(missing);
    });
  }
  scenario.buildings.push_back({.kind = building_kind("cottage"), .finished = false});
  Field town(founded_on(
      found_world(quiet_content(), scenario, generate_repeating_valley(1, kPlotTiles), 1),
      kFirstDayOfWinter - 1));
  for (const PersonId id : town.holdings().people) {
    town.world.people[id].welfare.clothed_until = 0;
  }
  for (const char* wanted : {"wood", "planks"}) {
    town.order(SetTarget{0, good(wanted), 1000});
  }
  for (int deer = 0; deer < 6; ++deer) {
    add_creature(town.world, creature_kind("deer"), 0,
                 outskirts_of(town.world, 0, town.world.dice.wildlife).value_or(Tile{}));
  }
  if (!missing.empty()) {
    town.order(SetTarget{0, good(missing), 0});
  }
  town.run(2 * kTicksPerDay - kTicksPerHour);
  return town;
}

TEST(Chains, EachGoodIsMissedWhenItsChainIsRemoved) {
  using Measure = std::int64_t (*)(const Field&);
  const Measure fires_lit = [](const Field& town) -> std::int64_t {
    return std::ranges::count_if(town.holdings().fires, [&](const auto& fire) {
      return town.world.buildings[fire.id].lit_until > town.world.tick;
    });
  };
  const Measure folk_warm = [](const Field& town) -> std::int64_t {
    return town.count_people([&](const Person& person) {
      return need_percent(town.world, person, need("warmth")) > 90;
    });
  };
  const Measure folk_clothed = [](const Field& town) -> std::int64_t {
    return town.count_people(
        [&](const Person& person) { return person.welfare.clothed_until > town.world.tick; });
  };
  const Measure beds = [](const Field& town) -> std::int64_t { return town.holdings().beds; };
  const Measure larder = [](const Field& town) -> std::int64_t {
    return hours_of_food(town.world, 0);
  };
  const Measure contentment = [](const Field& town) -> std::int64_t {
    return town.village().contentment;
  };
  const Measure forged = [](const Field& town) { return town.made("tools") + town.made("axes"); };
  const Measure sawn = [](const Field& town) { return town.made("planks"); };
  const Measure felled = [](const Field& town) { return town.made("wood"); };
  const std::map<std::string, Measure> what_suffers{
      {"wood", fires_lit},    {"firewood", folk_warm},   {"planks", beds},  {"stone", beds},
      {"berries", larder},    {"fish", larder},          {"game", larder},  {"grain", larder},
      {"flour", larder},      {"water", larder},         {"bread", larder}, {"beer", contentment},
      {"wool", folk_clothed}, {"clothes", folk_clothed}, {"ore", forged},   {"charcoal", forged},
      {"tools", sawn},        {"axes", felled}};
  const Field whole = town_without("");
  for (const std::string& name : home_made_goods()) {
    const Measure measure = what_suffers.at(name);
    EXPECT_LT(measure(town_without(name)), measure(whole)) << name;
  }
}

TEST(Hunting, AHunterStillFindsADeerThatIsMakingForGroundThatWasJustBuiltOn) {
  Field field(1);
  const BuildingId lodge = field.finished("hunting_lodge", {30, 25});
  const CreatureId deer = add_creature(field.world, creature_kind("deer"), 0, {2, 50});
  std::vector<Tile> bolt;
  for (int x = 2; x < 16; ++x) {
    bolt.push_back({x, 50});
  }
  start_route(field.world, deer, std::span<const Tile>(bolt));
  field.site("hut", {14, 49});
  field.run(20);
  EXPECT_EQ(field.person().post.workplace, lodge);
  EXPECT_EQ(field.person().task.creature, deer);
}

TEST(Targets, StockThatIsCutOffDoesNotCount) {
  Field field(1);
  field.drop({10, 10}, {good("water"), 500});
  field.drop({10, 10}, {good("fish"), 500});
  for_each_on_rim(TileRect::around({10, 10}, 1),
                  [&](Tile tile) { field.finished("palisade", tile); });
  field.finished("well", {36, 30});
  field.run(2 * kTicksPerHour);
  EXPECT_GT(field.made("water"), 0);
  EXPECT_EQ(hours_of_food(field.world, 0), 0);
}

TEST(Farming, TheWorkersOfARowKeepApart) {
  Field field(3);
  const BuildingId plot = field.finished("field", {38, 30});
  for (int look = 0; look < 50; ++look) {
    field.run(97);
    std::set<Tile> spots;
    for (const PersonId id : field.world.links(plot).visitors) {
      EXPECT_TRUE(spots.insert(field.world.people[id].task.spot).second);
    }
  }
}

}  // namespace
}  // namespace inglewold
