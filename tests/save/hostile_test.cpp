#include <gmock/gmock.h>

#include "support/hostile_files.hpp"

namespace inglewold {
namespace {

// The fuzzer's worlds must be small. This changes a whole town, where every trade is at work.
// --gtest_random_seed tries others.
TEST(HostileSaves, ATownWithAnyNumbersChangedIsRefusedOrPlays) {
  Simulation town(new_town(1), true, 1);
  Random random{static_cast<std::uint64_t>(GTEST_FLAG_GET(random_seed))};
  int accepted = 0;
  constexpr int kTries = 30;
  for (int attempt = 0; attempt < kTries; ++attempt) {
    town.run(random.below(1000));
    State state = town.world();
    change_some_numbers(state, random);
    accepted += try_hostile_file("W" + encode_world(state, *game_content())) ? 1 : 0;
  }
  EXPECT_GT(accepted, 0);
  EXPECT_LT(accepted, kTries);
}

TEST(HostileSaves, ARegionWithAnyNumbersChangedIsRefusedOrPlays) {
  Scenario scenario = scenario_named("region");
  // Few named people, or nearly every change would be to one of them.
  scenario.region = RegionSize{3, 6, 80, 3000};
  Simulation game(found_world(game_content(), scenario, generate_valley(1, 64), 1), true, 1);
  Random random{static_cast<std::uint64_t>(GTEST_FLAG_GET(random_seed))};
  int accepted = 0;
  constexpr int kTries = 30;
  for (int attempt = 0; attempt < kTries; ++attempt) {
    game.run(random.below(2000));
    State state = game.world();
    change_some_numbers(state, random);
    accepted += try_hostile_file("W" + encode_world(state, *game_content())) ? 1 : 0;
  }
  EXPECT_GT(accepted, 0);
  EXPECT_LT(accepted, kTries);
}

TEST(HostileSaves, WorkThatWouldNeverEndATickIsDropped) {
  Simulation town(new_town(1), false, 1);
  town.run(3 * kTicksPerHour);
  State long_stints = town.world();
  long_stints.people.edit_each(
      [](PersonId, Person& person) { person.acting_since = -500'000'000; });
  State piled_up = town.world();
  piled_up.buildings.edit_each(
      [](BuildingId, Building& building) { building.work_done = 16'000'000; });
  // What is gathered takes no time to make.
  State wrong_place = town.world();
  BuildingId gatherers;
  town.world().buildings.for_each([&](BuildingId id, const Building& building) {
    const Employment& employs = town.world().kind_of(building).employs;
    gatherers = employs.workers > 0 && employs.method == Method::kHarvest ? id : gatherers;
  });
  wrong_place.people[wrong_place.people.id_at(0)].task = {.action = Action::kCraft,
                                                          .building = gatherers};
  for (const State* state : {&long_stints, &piled_up, &wrong_place}) {
    EXPECT_THAT(revive({.state = *state}, game_content()).notes, testing::SizeIs(1));
  }
}

}  // namespace
}  // namespace inglewold
