#include <set>

#include "core/files.hpp"
#include "support/camp.hpp"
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
  EXPECT_THAT(refusal_with("buildings.toml", "beds = 2", "bedz = 2"),
              HasSubstr("did you mean \"beds\""));
  EXPECT_THAT(refusal_with("buildings.toml", "door = [1, 2]", "door = [1, 1]"),
              HasSubstr("beside one of its walls"));
  EXPECT_THAT(refusal_with("goods.toml", "carry = 4", "carry = 0"),
              ContainsRegex("goods.toml:[0-9]+: \"carry\""));
  EXPECT_THAT(refusal_with("goods.toml", "[berries]", "[berries"),
              ContainsRegex("goods.toml:[0-9]+:[0-9]+: "));
  EXPECT_THAT(refusal_with("jobs.toml", "\"fell\"", "\"fel\""), HasSubstr("did you mean \"fell\""));
  EXPECT_THAT(refusal_with("folk.toml", "\"19:00\"", "\"09:00\""),
              HasSubstr("\"evening\" is earlier"));
}

TEST(Content, ANewKindOfBuildingNeedsNoCodeAndTheStewardUsesIt) {
  const auto content = std::make_shared<const Content>(content_with("buildings.toml", "[hut]", R"(
[longhouse]
label = "Longhouse"
description = ""
model = "hut"
size = [5, 2]
door = [0, -1]
cost = { wood = 20, berries = 5 }
work_minutes = 60
beds = 6
[hut])"));
  const Scenario scenario = load_scenario(data_folder() / "scenarios/camp.toml", *content);
  Simulation simulation(found_world(content, scenario, generate_valley(1, 96), 1), true, 1);
  simulation.run(kTicksPerDay);
  EXPECT_EQ(simulation.world().index.beds, 2 + 6);
  EXPECT_THAT(audit(simulation.world()), testing::IsEmpty());
}

/// Lets the steward run a camp for some days, and returns how it ends.
State stewarded(Content rules, const Scenario& scenario, int days) {
  const auto content = std::make_shared<const Content>(std::move(rules));
  Simulation simulation(found_world(content, scenario, generate_valley(1, 96), 1), true, 1);
  simulation.run(days * kTicksPerDay);
  return simulation.world();
}

TEST(Content, FolkEatASecondFoodThatIsInStockBeforeTheyForage) {
  Content content =
      content_with("goods.toml", "gather_up_to = 160", R"(restores_minutes = { food = 120 }
[bread]
label = "Bread"
model = "basket"
carry = 4)");
  const GoodId bread = named(content.goods, "bread");
  const Scenario scenario{.settlers = 8,
                          .buildings = {{building_kind("stockpile"), {}, true, {{bread, 300}}}}};
  const Ledger ledger = stewarded(std::move(content), scenario, 2).ledger;
  EXPECT_GT(ledger.used[bread.index], 100);
  EXPECT_EQ(ledger.produced[good("berries").index], 0);
}

TEST(Steward, HousesACampOfOneAndDoesWithoutAStoreIfThereIsNoSuchKind) {
  const State state =
      stewarded(content_with("buildings.toml", "stores = 320", ""), {.settlers = 1}, 3);
  EXPECT_TRUE(state.people[state.people.id_at(0)].home);
}

TEST(Steward, GoesOnFellingWhenAnotherMarkedGoodIsPlentiful) {
  Content content = content_with(
      "resources.toml", "near_camp = 3",
      "near_camp = 60\nharvest = { good = \"berries\", amount = 9, minutes = 5, marked = true }");
  EXPECT_GT(stewarded(std::move(content), {.settlers = 8}, 4).ledger.produced[good("wood").index],
            120);
}

TEST(Scenario, TheCampHasEightNamedSettlersALitFireAndSupplies) {
  const World world = new_camp(1);
  std::set<int> names;
  world.people.for_each([&](PersonId, const Person& person) { names.insert(person.name.given); });
  EXPECT_EQ(names.size(), 8U);
  EXPECT_GT(world.buildings[world.building_at(world.land.camp())].lit_until, kTicksPerHour);
  EXPECT_GT(world.index.stock[good("berries").index], 0);
  for (const SpatialIndex<Resource>& kind : world.index.resources) {
    EXPECT_GT(kind.size(), 0);
  }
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
