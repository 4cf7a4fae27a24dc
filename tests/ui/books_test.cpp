#include <imgui.h>
#include <imgui_internal.h>

#include "core/text.hpp"
#include "game/words.hpp"
#include "perf/memory.hpp"
#include "player.hpp"

namespace inglewold {
namespace {

Field field_short_of_grain() {
  Field field(3);
  field.finished("bakery", {10, 10});
  field.finished("mill", {50, 50});
  field.finished("mill", {50, 40});
  field.drop({40, 40}, {good("water"), 50});
  field.drop({40, 40}, {good("firewood"), 50});
  return field;
}

TEST(Books, SomeoneIsFoundByTypingAndVisited) {
  World town = new_town(1);
  const PersonId id = town.people.id_at(7);
  const std::string name = full_name(town.people[id].name, town);
  Player player(std::move(town));
  player.press("Folk");
  ASSERT_TRUE(player.soon_sees("54 of 54"));
  player.press("Search by name");
  player.type(ascii_lower_case(name));
  ASSERT_TRUE(player.soon([&] { return !player.sees("54 of 54"); }));
  player.press(name);
  EXPECT_EQ(player.game.planner().selection(), Subject{id});
  player.press("Search by name");
  player.type("zzz");
  EXPECT_TRUE(player.soon_sees("Nobody was found."));
  player.press("Clear the search");
  EXPECT_TRUE(player.soon_sees("54 of 54"));
}

TEST(Books, JobsAreSetForAWholeTradeAndTheChainsLeadToTheBottleneck) {
  Player player(field_short_of_grain().world);
  const auto mills = [&] {
    return std::array{player.building_at({50, 50}), player.building_at({50, 40})};
  };
  const int workers = mills()[0].workers + mills()[1].workers;
  player.press("Work");
  player.press("Mill 5");
  player.press("Mill –");
  EXPECT_TRUE(player.soon([&] {
    const auto [one, other] = mills();
    return one.priority == 5 && other.priority == 5 && one.workers + other.workers == workers - 1;
  }));
  player.press("Chains");
  player.press("The bottleneck is grain");
  EXPECT_EQ(player.game.planner().selection(), Subject{good("grain")});
  EXPECT_TRUE(player.sees("Bottleneck"));
}

TEST(Books, TheMapAndAlertsLeadToPlacesAndOverlaysHaveLegends) {
  Player player(field_short_of_grain().world);
  player.press("3 buildings have stopped");
  EXPECT_TRUE(player.soon(
      [&] { return steps_between(tile_under(player.game.orbit().focus), {11, 11}) < 2; }));
  player.press("Map");
  EXPECT_LE(steps_between(tile_under(player.game.orbit().focus), kMiddle), 2);
  player.press("Travel time");
  EXPECT_TRUE(player.soon_sees("10 to 19"));
  player.move_to(player.pixel_of(kMiddle + Tile{-2, 0}));
  EXPECT_TRUE(player.soon_sees("Here: "));
  player.press("Warmth");
  EXPECT_TRUE(player.soon_sees("No fuel"));
  player.press("Warmth");
  EXPECT_FALSE(player.sees("No fuel"));
}

TEST(Books, AKeptPanelLooksAsItWasDrawnAndASteadyFrameAllocatesNothing) {
  Player player(field_short_of_grain().world);
  player.interface.transcribe_to(nullptr);
  const auto picture_after = [&](int frames) {
    for (int frame = 0; frame < frames; ++frame) {
      player.target.surface().bind();
      glClearColor(0.2F, 0.5F, 0.3F, 1);
      glClear(GL_COLOR_BUFFER_BIT);
      player.interface.draw(0.05F, Player::kScreen);
    }
    return player.target.surface().read();
  };
  player.game.pace().paused = false;  // The clock's panel changes, and so is drawn as it is.
  const Image drawn = picture_after(1);
  const Image kept = picture_after(4);
  int worst = 0;
  for (const Tile pixel : drawn.bounds()) {
    worst = std::max(worst, std::abs(drawn[pixel].b - kept[pixel].b));
  }
  EXPECT_LT(worst, 8);
  const ImDrawData& data = *ImGui::GetDrawData();
  const std::span lists(data.CmdLists, data.CmdListsCount);
  EXPECT_EQ(std::ranges::count(lists, ImGui::FindWindowByName("clock")->DrawList), 0);
  // Other threads count too, and may not have come to rest yet.
  EXPECT_TRUE(eventually([&] {
    const std::uint64_t before = allocation_count();
    player.interface.draw(0.05F, Player::kScreen);
    return allocation_count() == before;
  }));
}

}  // namespace
}  // namespace inglewold
