#include <set>

#include "core/files.hpp"
#include "support/camp.hpp"
#include "support/property.hpp"
#include "support/scratch.hpp"

namespace inglewold {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;

/// The game's content, with one piece of text in one file replaced.
Content content_with(const char* file, std::string_view text, std::string_view replacement) {
  Scratch scratch;
  std::filesystem::copy(data_folder(), scratch.path());
  std::string bytes = read_file(scratch / file, 100'000);
  scratch.write(file, bytes.replace(bytes.find(text), text.size(), replacement));
  return load_content(scratch.path());
}

std::string refusal_with(const char* file, std::string_view text, std::string_view replacement) {
  return refusal_of([&] { return content_with(file, text, replacement); });
}

TEST(Content, AMistakeIsNamedWithItsFileLineAndALikelyFix) {
  EXPECT_THAT(refusal_with("buildings.toml", "wood = 16", "wod = 16"),
              ContainsRegex("buildings.toml:[0-9]+: unknown good \"wod\"; did you mean \"wood\""));
  EXPECT_THAT(refusal_with("buildings.toml", "beds = 4", "bedz = 4"),
              HasSubstr("did you mean \"beds\""));
  EXPECT_THAT(refusal_with("buildings.toml", "door = [1, 2]", "door = [1, 1]"),
              HasSubstr("beside one of its walls"));
  EXPECT_THAT(refusal_with("goods.toml", "carry = 6", "carry = 0"),
              ContainsRegex("goods.toml:[0-9]+: \"carry\""));
  EXPECT_THAT(refusal_with("goods.toml", "[berries]", "[berries"),
              ContainsRegex("goods.toml:[0-9]+:[0-9]+: "));
  EXPECT_THAT(refusal_with("work.toml", "chores.fell", "chores.fel"),
              HasSubstr("did you mean \"fell\""));
  EXPECT_THAT(refusal_with("buildings.toml", "\"sheep\"", "\"wolf\""), HasSubstr("cannot be kept"));
  EXPECT_THAT(refusal_with("buildings.toml", "lends = { axes", "lends = { wood"),
              HasSubstr("can be lent"));
  EXPECT_THAT(refusal_with("buildings.toml", "beds = 4", "beds = 4\nstores = 9"),
              HasSubstr("only one of"));
  EXPECT_THAT(refusal_with("creatures.toml", "\"winter\"", "\"wintr\""),
              HasSubstr("did you mean \"winter\""));
  EXPECT_THAT(refusal_with("folk.toml", "\"19:00\"", "\"09:00\""),
              HasSubstr("\"evening\" is earlier"));
}

TEST(Content, ANewKindOfBuildingNeedsNoCodeAndTheStewardUsesIt) {
  const auto content = std::make_shared<const Content>(content_with("buildings.toml", "[hut]", R"(
[longhouse]
label = "Longhouse"
description = ""
group = "Village"
model = "hut"
size = [5, 2]
door = [0, -1]
cost = { wood = 20, berries = 5 }
work_minutes = 60
beds = 6
comfort = 9
[hut])"));
  const Scenario scenario = load_scenario(data_folder() / "scenarios/camp.toml", *content);
  Simulation simulation(found_world(content, scenario, generate_valley(1, 96), 1), true, 1);
  simulation.run(2 * kTicksPerDay);
  EXPECT_THAT(simulation.world().holdings(0).beds, testing::AnyOf(4 + 6, 4 + 12));
  EXPECT_THAT(audit(simulation.world()), testing::IsEmpty());
}

/// Lets the steward run a camp for some days, and returns how it ends.
State stewarded(Content rules, const Scenario& scenario, int days) {
  const auto content = std::make_shared<const Content>(std::move(rules));
  Simulation simulation(found_world(content, scenario, generate_valley(1, 96), 1), true, 1);
  simulation.run(days * kTicksPerDay);
  return simulation.world();
}

TEST(Steward, HousesACampOfOneAndDoesWithoutAStoreIfThereIsNoSuchKind) {
  const State state =
      stewarded(content_with("buildings.toml", "stores = 600", ""), {.settlers = 1}, 3);
  EXPECT_TRUE(state.people[state.people.id_at(0)].home);
}

TEST(Scenario, TheCampHasEightNamedSettlersALitFireAndSupplies) {
  const World world = new_camp(1);
  std::set<int> names;
  world.people.for_each([&](PersonId, const Person& person) { names.insert(person.name.given); });
  EXPECT_EQ(names.size(), 8U);
  EXPECT_GT(world.buildings[world.building_at(world.land.camp())].lit_until, kTicksPerHour);
  EXPECT_GT(world.holdings(0).stock[good("berries").index], 0);
  for (const SpatialIndex<Resource>& kind : world.index.resources) {
    EXPECT_GT(kind.size(), 0);
  }
}

TEST(Scenario, TheTownHas54PeopleIn61BuildingsAndRunsEveryChainOnAnySeed) {
  expect_property(3, [] {
    const Field town(found_world(game_content(), scenario_named("town"),
                                 generate_valley(any_seed(), 256), any_seed()));
    RC_ASSERT(town.world.people.size() == 54);
    RC_ASSERT(town.world.index.finished_buildings == 61);
    RC_ASSERT(town.count_people(
                  [](const Person& person) { return static_cast<bool>(person.home); }) > 50);
    for (const auto [workplace, door] : town.holdings().workplaces) {
      RC_ASSERT(town.world.router.connected(town.village().centre, door));
    }
    RC_ASSERT(audit(town.world).empty());
  });
  Field town(founded_on(new_town(1), kDaysPerSeason));
  town.run((kDaysPerSeason + 2) * kTicksPerDay);
  for (const std::string& name : home_made_goods()) {
    EXPECT_GT(town.made(name), 0) << name;
  }
}

TEST(Scenario, CopiesShareOneConnectedMapAndKeepToTheirOwnPlots) {
  Field towns(found_world(game_content(), scenario_named("town"),
                          generate_repeating_valley(2, kPlotTiles), 2, 3));
  const World& world = towns.world;
  EXPECT_EQ(world.people.size(), 3 * 54);
  EXPECT_EQ(world.index.finished_buildings, 3 * 61);
  towns.run(kTicksPerDay / 2);
  for (VillageId village = 0; village < 3; ++village) {
    EXPECT_TRUE(world.router.connected(world.villages[0].centre, world.villages[village].centre));
    EXPECT_GT(world.villages[village].flows[good("bread").index].made[0], 0);
    EXPECT_EQ(world.holdings(village).homes.size(), 15);
  }
  towns.expect_sound();
}

TEST(Scenario, ABuildingThatFitsNowhereNamesItsLine) {
  Scratch scratch;
  const auto path = scratch.write(
      "far.toml", "tiles = 64\nsettlers = 1\n[[buildings]]\nkind = \"hut\"\nnear = [900, 0]\n");
  EXPECT_THAT(refusal_of([&] {
                return found_world(game_content(), load_scenario(path, *game_content()),
                                   flat_land(), 1);
              }),
              HasSubstr("far.toml:3: this land has no room for a \"hut\""));
}

}  // namespace
}  // namespace inglewold
