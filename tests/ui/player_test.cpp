#include "player.hpp"

#include <imgui.h>
#include <imgui_internal.h>

#include "game/words.hpp"
#include "sim/households.hpp"

namespace inglewold {
namespace {

constexpr Tile kOak = kMiddle + Tile{-7, 0};
constexpr Tile kRock = kMiddle + Tile{3, 3};
constexpr Tile kPlot = kMiddle + Tile{0, -4};

Field field_with_an_oak() {
  Field field(1);
  field.plant("oak", kOak);
  field.plant("boulder", kRock);
  return field;
}

void take_building(Player& player, std::string_view name) {
  const BuildingKind& kind = game_content()->buildings[building_kind(name)];
  player.press(kind.group);
  player.press(kind.label);
}

/// The middle of the first settler, on the screen.
Tile pixel_of_settler(Player& player) {
  return player.pixel_of(player.game.place_of(player.game.view().figures[0]), 0.8F);
}

TEST(Playing, ARefusedSiteSaysWhyAndAHutIsTurnedPlacedAndCancelled) {
  Player player(field_with_an_oak().world);
  take_building(player, "hut");
  player.move_to(player.pixel_of(kOak));
  ASSERT_TRUE(player.soon_sees("Oak in the way"));

  player.move_to(player.pixel_of(kPlot));
  player.key(SDL_SCANCODE_R);
  player.press("Turn");
  player.drag(player.pixel_of(kPlot), player.pixel_of(kPlot));
  EXPECT_FALSE(player.game.planner().intent(player.game.view())) << "it would refuse itself";
  ASSERT_TRUE(player.soon([&] { return player.building_at(kPlot).facing == Facing::kNorth; }));

  player.press("Done");
  player.click(player.pixel_of(kPlot));
  player.press("Priority 5");
  EXPECT_TRUE(player.soon([&] { return player.building_at(kPlot).priority == 5; }));
  player.press("Cancel this site");
  EXPECT_TRUE(player.soon([&] { return player.game.view().building_at(kPlot) == nullptr; }));
}

TEST(Playing, GroundIsShapedByADragAndLeftByAnother) {
  Player player(field_with_an_oak().world);
  const auto pegged = [&] { return player.game.village().village.earthworks.size(); };
  player.press("Shape");
  player.press("Raise");
  player.drag(player.pixel_of(kPlot), player.pixel_of(kPlot + Tile{2, 1}));
  EXPECT_TRUE(player.soon([&] { return pegged() == 6; }));
  player.press("Leave");
  player.drag(player.pixel_of(kPlot), player.pixel_of(kPlot + Tile{2, 0}));
  EXPECT_TRUE(player.soon([&] { return pegged() == 3; }));
}

TEST(Playing, RoadsAndPalisadesAreDraggedAndAClickMarksATreeOrARock) {
  Player player(field_with_an_oak().world);
  player.press("Road");
  player.drag(player.pixel_of(kMiddle + Tile{-3, 2}), player.pixel_of(kMiddle + Tile{5, 2}));
  EXPECT_TRUE(
      player.soon([&] { return player.game.view().land.tiles[kMiddle + Tile{4, 2}].road; }));

  take_building(player, "palisade");
  player.drag(player.pixel_of(kPlot), player.pixel_of(kPlot + Tile{4, 0}));
  EXPECT_TRUE(player.soon(
      [&] { return player.building_at(kPlot + Tile{2, 0}).kind == building_kind("palisade"); }));

  take_building(player, "gate");
  player.click(player.pixel_of(kPlot + Tile{2, 0}));
  EXPECT_TRUE(player.soon(
      [&] { return player.building_at(kPlot + Tile{2, 0}).kind == building_kind("gate"); }));

  player.press("Fell");
  player.click(player.pixel_of(place_of_resource(kOak), 5));
  player.move_to(player.pixel_of(kRock));
  EXPECT_TRUE(player.soon_sees("Click to have the boulder cleared"));
  player.click(player.pixel_of(kRock));
  EXPECT_TRUE(player.soon([&] { return player.game.village().marked == 2; }));
}

TEST(Playing, ALockedBuildingCannotBeTakenAndAdviceHandsOverItsRemedy) {
  Field field(1);
  field.world.villages[0].milestone = {};
  Player player(std::move(field.world));
  take_building(player, "smithy");
  EXPECT_EQ(player.game.planner().tool(), Tool{});
  player.press("Build: campfire");
  EXPECT_EQ(player.game.planner().tool(), (Tool{Tool::Kind::kBuild, building_kind("campfire")}));
}

TEST(Playing, TheLedgersSetTargetsAndChoresAndExplainAStock) {
  Player player(Field(1).world);
  const auto target = [&] { return player.game.village().village.targets[good("planks").index]; };
  const int before = target();
  player.press("Goods");
  player.press("Planks +");
  EXPECT_TRUE(player.soon([&] { return target() > before; }));
  player.press("Planks");
  EXPECT_TRUE(player.soon_sees("The stock of planks has run out,"));
  player.press("because there is no sawpit");
  EXPECT_EQ(player.game.planner().tool().building, building_kind("sawpit"));

  player.press("Work");
  player.press(game_content()->work.of(Chore::kHaul).label + " 1");
  EXPECT_TRUE(player.soon([&] {
    return player.game.village().village.priorities[static_cast<int>(Chore::kHaul)] == 1;
  }));
}

TEST(Playing, ATroubleLeadsDownItsChainToTheBuildingAtTheRoot) {
  Field field(1);
  field.finished("bakery", kPlot);
  const BuildingId mill = field.finished("mill", {10, 10});
  field.drop(kRock, {good("water"), 50});
  field.drop(kRock, {good("firewood"), 50});
  field.order(SetWorkers{mill, 0});
  Player player(std::move(field.world));
  player.press("Troubles");
  player.press("Bakery · Waiting for flour");
  EXPECT_TRUE(player.soon_sees("The bakery waits for flour,"));
  player.press("because the mill is set to have no workers.");
  player.press("Workers +");
  EXPECT_TRUE(player.soon([&] { return player.building_at({10, 10}).workers == 1; }));
  EXPECT_EQ(tile_under(player.game.orbit().focus), (Tile{11, 11}));
}

TEST(Playing, SomeoneIsSentSomewhereKeptAtAWorkplaceAndReleased) {
  Field field(1);
  field.finished("woodshed", kPlot);
  Player player(std::move(field.world));
  const auto activity = [&] { return player.game.view().figures[0].activity; };
  player.click(pixel_of_settler(player));
  player.press("Go to…");
  player.move_to(player.pixel_of(kOak));
  ASSERT_TRUE(player.soon_sees("Click to send"));
  player.click(player.pixel_of(kOak));
  EXPECT_TRUE(player.soon([&] { return activity().ordered; }));
  EXPECT_EQ(player.game.planner().tool(), Tool{});

  player.press("Work at…");
  player.move_to(player.pixel_of(kOak));
  // The verdict on where the pointer was before has the same words.
  const std::optional<Command> plan = player.game.planner().intent(player.game.view());
  ASSERT_TRUE(player.soon([&] { return player.game.snapshot().trial == plan; }));
  EXPECT_TRUE(player.sees("There is nothing to do there"));
  player.click(player.pixel_of(kOak));
  player.click(player.pixel_of(kPlot + Tile{1, 1}));
  EXPECT_TRUE(player.soon_sees("Kept at the woodshed"));
  player.press("Release");
  EXPECT_TRUE(player.soon([&] { return !player.sees("Kept at the woodshed"); }));
  player.press("Story");
  EXPECT_TRUE(player.soon_sees("settled here"));
}

TEST(Playing, TheOnlyFireIsDemolishedOnlyAfterAWarning) {
  Field field(1);
  field.finished("campfire", kPlot);
  Player player(std::move(field.world));
  player.press("Remove");
  player.click(player.pixel_of(kPlot + Tile{1, 1}));
  EXPECT_TRUE(player.sees("Demolish the only fire?"));
  player.press("Keep it");
  EXPECT_EQ(player.building_at(kPlot).stage, Stage::kStanding);
  player.click(player.pixel_of(kPlot + Tile{1, 1}));
  player.press("Demolish it");
  EXPECT_TRUE(player.soon([&] { return player.building_at(kPlot).stage == Stage::kCondemned; }));
}

TEST(Playing, AStalledSystemIsOnTheScreen) {
  Player player(Field(1).world, System::kAssignment);
  player.press("Max");
  EXPECT_TRUE(player.soon_sees("A fault stalled “assignment”"));
}

TEST(Playing, AVillageThatDiesOutSaysWhyAndItsChronicleRemains) {
  Field field(1);
  die(field.world, field.settler(), need("food").index);
  Player player(std::move(field.world));
  EXPECT_TRUE(player.soon_sees("The folk died of hunger,"));
  player.press("Look around");
  EXPECT_FALSE(player.sees("died of hunger"));
  player.press("Chronicle");
  EXPECT_TRUE(player.soon_sees("died of hunger"));
}

TEST(Playing, NoPanelOfATownCoversAnotherOrLeavesTheScreen) {
  World town = new_town(1);
  const PersonName first = town.people[town.people.id_at(0)].name;
  Player player(std::move(town));
  const auto expect_room = [] {
    std::vector<ImRect> panels;
    for (const char* name : {"status", "clock", "tools", "ledger", "selection", "minimap"}) {
      if (!ImGui::FindWindowByName(name)->Active) {
        continue;  // The map gives way to a wide ledger.
      }
      const ImRect panel = ImGui::FindWindowByName(name)->Rect();
      EXPECT_TRUE(ImRect({}, ImGui::GetIO().DisplaySize).Contains(panel)) << name;
      EXPECT_TRUE(std::ranges::none_of(panels, [&](const ImRect& other) {
        return panel.Overlaps(other);
      })) << name;
      panels.push_back(panel);
    }
  };
  player.press("Folk");
  player.press("Search by name");
  player.type(name_at_birth(first, *game_content()));
  player.press(name_at_birth(first, *game_content()));
  ASSERT_TRUE(player.soon_sees("Go to…"));
  player.settle();
  expect_room();
  for (const char* ledger : {"Goods", "Work", "Charts", "Chains"}) {
    player.press(ledger);
    player.settle();
    expect_room();
  }
}

TEST(Playing, TheViewPansTurnsAndZoomsAndLosingFocusStopsIt) {
  Player player(Field(1).world);
  const Game& game = player.game;
  const Tile grabbed = kMiddle + Tile{4, 2};
  player.drag(player.pixel_of(grabbed), {250, 150});
  player.frame();
  EXPECT_LT(steps_between(player.pixel_of(grabbed), {250, 150}), 8);
  player.drag({300, 150}, {400, 150}, SDL_BUTTON_RIGHT);
  EXPECT_LT(game.orbit().heading, -0.5);
  player.send({.wheel = {.type = SDL_MOUSEWHEEL, .y = -2}});
  EXPECT_GT(game.orbit().distance_m, 55);

  const glm::vec2 before = game.orbit().focus;
  player.key(SDL_SCANCODE_W);
  player.frame();
  const glm::vec2 moved = game.orbit().focus;
  EXPECT_NE(moved, before);
  player.send({.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
  player.frame();
  EXPECT_EQ(game.orbit().focus, moved);
  player.press("Back to the camp");
  EXPECT_EQ(game.orbit().focus, game.home_view().focus);
  EXPECT_EQ(game.orbit().distance_m, game.home_view().distance_m);
}

TEST(Playing, ThePaceIsSetByKeyOrButtonAndTheMenuHoldsTheClock) {
  Player player(Field(1).world);
  Game& game = player.game;
  player.key(SDL_SCANCODE_3);
  EXPECT_EQ(game.pace(), Pace{Speed::kTenfold});
  player.key(SDL_SCANCODE_SPACE);
  EXPECT_TRUE(game.pace().paused);
  player.press("×1");
  EXPECT_EQ(game.pace(), Pace{Speed::kNormal});
  ASSERT_TRUE(player.soon([&] { return game.snapshot().ticks_per_second > 0; }));
  player.key(SDL_SCANCODE_ESCAPE);
  player.key(SDL_SCANCODE_F3);
  EXPECT_TRUE(player.soon([&] { return game.snapshot().ticks_per_second == 0; }));
  EXPECT_TRUE(player.soon_sees("frames a second"));
  player.press("Quit");
  EXPECT_TRUE(player.soon([&] { return game.wants_to_quit(); }));
}

TEST(Playing, AFrameIsGivenOnlyTheFolkInSightAndWhoeverIsSelected) {
  Field field(1, {.tiles = ChunkedGrid<LandTile>({1024, 64}), .landmarks = flat_land().landmarks});
  PersonId far_off;
  for (int added = 0; added < 500; ++added) {
    far_off = add_person(field.world, 0, {1000, 32}, 0, {});
  }
  Player player(std::move(field.world));
  const auto holds = [&](int figures) { return std::ssize(player.game.view().figures) == figures; };
  EXPECT_TRUE(player.soon([&] { return holds(1); }));
  player.game.planner().select(far_off);
  EXPECT_TRUE(player.soon([&] { return holds(2); }));
  EXPECT_NE(player.game.view().find(far_off), nullptr);
  player.game.jump_to({centre_of(Tile{1000, 32}), 0, 0.9F, 45});
  EXPECT_TRUE(player.soon([&] { return holds(500); }));
}

}  // namespace
}  // namespace inglewold
