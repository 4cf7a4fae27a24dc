#include <map>
#include <set>

#include "sim/explain.hpp"
#include "sim/households.hpp"
#include "sim/tasks.hpp"
#include "sim/walking.hpp"
#include "support/camp.hpp"
#include "support/property.hpp"

namespace inglewold {
namespace {

TEST(LifeFaults, AWorkerReassignedInAnyStateOfMovementArrives) {
  std::set<std::pair<bool, bool>> states;
  // From standing, through fetching and carrying, to being at work.
  for (Tick moment = 0; moment < 420; moment += moment < 30 ? 1 : 13) {
    Field field(1);
    field.drop({20, 32}, {good("grain"), 40});
    const BuildingId mill = field.finished("mill", {36, 26});
    const BuildingId well = field.finished("well", {32, 50});
    field.order(SetPriority{mill, kHighestPriority});
    field.run(moment);
    if (moment % 3 == 2) {
      field.order(SendPerson{field.settler(), {60, 2}});
    }
    if (moment % 2 == 1 && !field.person().walking) {
      ask_for_route(field.world, field.settler(), {40, 40});
    }
    states.emplace(field.person().walking, field.person().awaits_route());
    ASSERT_FALSE(field.order(SetToWork{field.settler(), {32, 50}}));
    field.run(kTicksPerHour);
    EXPECT_EQ(field.person().task.building, well) << moment;
    EXPECT_TRUE(field.person().is_doing(Action::kCraft)) << moment;
    field.expect_sound();
  }
  EXPECT_EQ(states.size(), 3U) << "standing, walking and awaiting a route";
}

struct Glimpse {
  State state;
  PersonId person;
};

/// The first time that anyone is seen on the way to each action, and at it.
std::map<std::pair<Action, bool>, Glimpse> moments_of_every_task() {
  std::map<std::pair<Action, bool>, Glimpse> moments;
  for (const int day : {1, kFirstDayOfWinter - 1}) {
    Field town(founded_on(new_town(1), day));
    town.order(DemolishBuilding{town.the("brewery")});
    town.order(PlaceLine{building_kind("palisade"), town.village().centre + Tile{0, 30},
                         town.village().centre + Tile{6, 30}});
    for (const Tile side : kNeighbourSteps) {
      const Tile mound = town.village().centre + Tile{20 * side.x, 20 * side.y};
      town.order(ShapeGround{mound, mound, Shaping::kRaise});
    }
    EXPECT_FALSE(town.village().earthworks.empty());
    town.order(SetChorePriority{0, Chore::kDig, kHighestPriority});
    town.order(SendPerson{town.settler(3), town.village().centre});
    interrupt(town.world, town.settler(4),
              {.action = Action::kFlee, .spot = town.village().centre});
    town.person(2).welfare.clothed_until = 0;
    town.world.buildings[town.the("field")].crop = {1, 2, 0};
    for (Tick tick = 0; tick < (day == 1 ? 1 : 3) * kTicksPerDay; tick += 5) {
      town.run(5);
      town.world.people.for_each([&](PersonId id, const Person& person) {
        if (const std::pair key(person.task.action, person.walking); !moments.contains(key)) {
          moments.emplace(key, Glimpse{town.world, id});
        }
      });
    }
  }
  return moments;
}

void demolish_what_it_concerns(World& world, const Person& person) {
  const BuildingId holder = person.task.pile ? world.piles[person.task.pile].holder : BuildingId{};
  for (const BuildingId id : {person.task.building, holder, person.post.workplace, person.home}) {
    if (world.buildings.contains(id)) {
      apply_command(world, DemolishBuilding{id});
      remove_building(world, id);
    }
  }
}

TEST(LifeFaults, NoTaskKeepsAClaimWhenHungerDeathDemolitionOrAReloadInterruptsIt) {
  const auto moments = moments_of_every_task();
  for (auto action = static_cast<int>(Action::kHarvest); action <= static_cast<int>(Action::kIdle);
       ++action) {
    EXPECT_TRUE(moments.contains({static_cast<Action>(action), true}) ||
                moments.contains({static_cast<Action>(action), false}))
        << action;
  }
  for (const auto& [key, moment] : moments) {
    SCOPED_TRACE(static_cast<int>(key.first));
    // Each is a world reloaded in the middle of the task.
    const World reloaded(game_content(), moment.state);
    for (int blow = 0; blow < 3; ++blow) {
      Field town(reloaded);
      Person& person = town.world.people[moment.person];
      if (blow == 0) {
        set_need(town.world, person, need("food"), 0);
        interrupt(town.world, moment.person);
      } else if (blow == 1) {
        die(town.world, moment.person, kDiedOfAge);
      } else {
        demolish_what_it_concerns(town.world, person);
      }
      town.run(40);
      town.expect_sound();
    }
  }
}

TEST(LifeFaults, NobodyStarvesWhenAllStartHungryWithFoodOnlyInTheStore) {
  Field town(new_town(2));
  for (const PersonId id : town.holdings().people) {
    set_need(town.world, town.world.people[id], need("food"), -20 * kTicksPerHour);
  }
  town.run(6 * kTicksPerHour);
  EXPECT_EQ(town.village().deaths[need("food").index], 0);
  EXPECT_EQ(town.count_people([&](const Person& person) {
    return need_percent(town.world, person, need("food")) < 20;
  }),
            0);
}

TEST(LifeFaults, NobodyStarvesBesideARipeBush) {
  Field field(4);
  field.order(SetTarget{0, good("berries"), 0});
  for (std::uint32_t i = 0; i < 4; ++i) {
    set_need(field.world, field.person(i), need("food"), -20 * kTicksPerHour);
    field.plant("berry_bush", {20, 24 + 3 * static_cast<int>(i)});
  }
  field.run(6 * kTicksPerHour);
  EXPECT_EQ(field.world.people.size(), 4);
}

TEST(LifeFaults, EveryChainStartsFromNothingButFoodWhateverTheOrderOfItsBuildings) {
  expect_property(2, [] {
    Random random{any_seed()};
    Scenario scenario = scenario_named("town");
    std::vector<StartingBuilding>& buildings = scenario.buildings;
    for (std::size_t i = 0; i < buildings.size(); ++i) {
      std::swap(
          buildings[i],
          buildings[random.between(static_cast<int>(i), static_cast<int>(buildings.size()) - 1)]);
      buildings[i].goods.clear();
    }
    Field town(founded_on(found_world(game_content(), scenario,
                                      generate_repeating_valley(random.next(), kPlotTiles), 1),
                          2));
    town.drop(town.village().centre, {good("fish"), 1400});
    town.order(SetTarget{0, good("fish"), 5000});
    town.run(8 * kTicksPerDay);
    for (const std::string& name : home_made_goods()) {
      RC_LOG() << name << '\n';
      RC_ASSERT(town.made(name) > 0);
    }
  });
}

TEST(LifeFaults, WithMoreOrderedThanTheStockCanBuildWhatIsSuppliedGetsFinished) {
  Field field(8);
  field.feed();
  // The nearest sites also need stone, of which there is none.
  field.site("mill", {28, 26});
  field.site("bakery", {34, 26});
  const BuildingId weaver = field.site("weaver", {14, 40});
  for (const Tile corner : {Tile{20, 44}, Tile{26, 44}, Tile{38, 44}}) {
    field.site("hut", corner);
  }
  field.drop(kMiddle, {good("wood"), 26});
  field.drop(kMiddle, {good("planks"), 12});
  field.run(kTicksPerDay);
  EXPECT_EQ(field.world.buildings[weaver].stage, Stage::kStanding);
  EXPECT_EQ(field.holdings().beds, 4);
  field.expect_sound();
}

TEST(LifeFaults, DemolishingEachKindOfBuildingWhileItIsFullAndInUseConservesItsGoods) {
  Scenario plan = scenario_named("town");
  plan.buildings.push_back({.kind = building_kind("trading_post"), .goods = {{good("cider"), 9}}});
  Field busy(found_world(game_content(), plan, generate_repeating_valley(1, kPlotTiles), 1));
  busy.run_to(9);
  for (const std::string& kind : game_content()->buildings.names()) {
    SCOPED_TRACE(kind);
    Field town(busy.world);
    const BuildingId id = town.the(kind);
    ASSERT_FALSE(town.order(DemolishBuilding{id}));
    town.order(SetChorePriority{0, Chore::kBuild, kHighestPriority});
    EXPECT_TRUE(town.run_until([&] { return !town.world.buildings.contains(id); }));
    town.expect_sound();
  }
}

TEST(Stalls, ASystemThatThrowsStallsAloneAndTheRestOfTheTownGoesOn) {
  for (const System system :
       {System::kSteward, System::kSpoilage, System::kHouseholds, System::kWildlife,
        System::kNewcomers, System::kEvening, System::kCreatures}) {
    Simulation simulation(new_town(1), true, 1, system);
    simulation.run(kTicksPerDay);
    const World& world = simulation.world();
    ASSERT_EQ(simulation.stalls().size(), 1U) << name_of(system);
    EXPECT_EQ(simulation.stalls()[0].system, system);
    EXPECT_GT(world.ledger.produced[good("bread").index], 0);
    EXPECT_EQ(world.villages[0].evening[0] == 0, system == System::kEvening);
    EXPECT_EQ(audit(world).empty(), system != System::kCreatures) << "the audit sees who is stuck";
  }
}

TEST(Stalls, EvenTheSystemsThatMovePeopleTakeUpAgainOnceTheyAreMended) {
  for (const System system : {System::kAssignment, System::kPeople, System::kRoutes}) {
    Field town(new_town(1));
    town.run(55);
    town.clockwork.supervisor.inject_fault(system);
    town.run(3 * kTicksPerHour);
    const std::int64_t baked = town.made("bread");
    town.clockwork.supervisor.inject_fault({});
    town.run(6 * kTicksPerHour);
    EXPECT_GT(town.made("bread"), baked) << name_of(system);
    EXPECT_EQ(town.clockwork.supervisor.stalls().size(), 1U);
    EXPECT_THAT(audit(town.world), testing::IsEmpty());
  }
}

}  // namespace
}  // namespace inglewold
