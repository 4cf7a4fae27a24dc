#include <SDL_mouse.h>
#include <imgui.h>
#include <imgui_internal.h>

#include "core/folders.hpp"
#include "game/controls.hpp"
#include "render/offscreen_context.hpp"
#include "support/camp.hpp"
#include "support/waiting.hpp"
#include "ui/interface.hpp"
#include "ui/words.hpp"

namespace inglewold {
namespace {

constexpr Tile kScreen{640, 360};
constexpr Tile kOak = kMiddle + Tile{-7, 0};

World field_with_an_oak() {
  Field field(1);
  field.plant("oak", kOak);
  return std::move(field.world);
}

/// A paused game, played through the events that a mouse and a keyboard would send.
class Player : public testing::Test {
 protected:
  Player() {
    game.jump_to({centre_of(kMiddle), 0, 0.9F, 45});
    frame();
    frame();
  }

  void frame() {
    controls.update(0.05F);
    game.update(0.05F, kScreen);
    interface.draw(0.05F, kScreen, game.draw(target.surface()));
  }

  template <class Condition>
  bool soon(Condition holds) {
    return eventually([&] {
      frame();
      return holds();
    });
  }

  void send(const SDL_Event& event) {
    controls.handle(event, kScreen, interface.handle(event, kScreen));
  }
  void move_to(Tile pixel) {
    send({.motion = {.type = SDL_MOUSEMOTION, .x = pixel.x, .y = pixel.y}});
  }
  void key(SDL_Scancode code, std::uint32_t type = SDL_KEYDOWN) {
    send({.key = {.type = type, .keysym = {.scancode = code}}});
  }

  /// All between two frames, as on a slow computer.
  void drag(Tile from, Tile to, std::uint8_t button = SDL_BUTTON_LEFT) {
    move_to(from);
    send({.button = {.type = SDL_MOUSEBUTTONDOWN, .button = button, .x = from.x, .y = from.y}});
    move_to(to);
    send({.button = {.type = SDL_MOUSEBUTTONUP, .button = button, .x = to.x, .y = to.y}});
  }

  void click(Tile pixel) {
    drag(pixel, pixel);
    move_to({1, kScreen.y / 2});
    for (int settling = 0; settling < 3; ++settling) {
      frame();
    }
  }

  void click_panel(const char* name, float across, float down) {
    const ImRect panel = ImGui::FindWindowByName(name)->Rect();
    click({static_cast<int>(panel.Min.x + across * panel.GetWidth()),
           static_cast<int>(panel.Min.y + down * panel.GetHeight())});
  }

  void take_tool(int place_in_the_bar) {
    click_panel("tools", (static_cast<float>(place_in_the_bar) + 0.5F) / 8, 0.5F);
  }

  Tile pixel_of(glm::vec2 place, float height_m = 0) {
    const glm::vec2 share = game.camera()
                                .project(game.landscape().point_at(place) + kUp * height_m)
                                .value_or(glm::vec2(0));
    return {static_cast<int>(share.x * kScreen.x), static_cast<int>(share.y * kScreen.y)};
  }
  Tile pixel_of(Tile tile) { return pixel_of(centre_of(tile)); }

  OffscreenContext context;
  Target target{kScreen};
  Simulation simulation{field_with_an_oak(), false, 1};
  Game game{simulation, load_look(data_folder() / "looks/storybook.toml"),
            load_quality(data_folder() / "quality.toml", "low")};
  Controls controls{game};
  Interface interface{game};
};

TEST_F(Player, IsToldWhyASiteIsRefusedPlacesAHutElsewhereAndCancelsIt) {
  take_tool(1);
  move_to(pixel_of(kOak));
  ASSERT_TRUE(soon([&] { return static_cast<bool>(game.snapshot().verdict.refusal); }));
  EXPECT_EQ(words_for(game.snapshot().verdict.refusal, *game_content()),
            "Oak in the way: have it felled first");

  const Tile site = kMiddle + Tile{0, -4};
  move_to(pixel_of(site));
  key(SDL_SCANCODE_R);
  click(pixel_of(site));
  ASSERT_TRUE(soon([&] { return game.view().building_at(site) != nullptr; }));
  EXPECT_EQ(game.view().building_at(site)->building.facing, Facing::kEast);

  key(SDL_SCANCODE_ESCAPE);
  click(pixel_of(site));
  click_panel("selection", 0.5F, 0.88F);
  EXPECT_TRUE(soon([&] { return game.view().building_at(site) == nullptr; }));
}

TEST_F(Player, IsWarnedOfShortagesAndNotShownARefusalForWhatWasJustPlaced) {
  EXPECT_TRUE(game.notices().empty());
  EXPECT_TRUE(ImGui::FindWindowByName("notices")->Active) << "the field has no wood and no food";
  take_tool(1);
  drag(pixel_of(kMiddle + Tile{0, -4}), pixel_of(kMiddle + Tile{0, -4}));
  EXPECT_FALSE(game.planner().intent(game.view()));
  move_to(pixel_of(kMiddle + Tile{5, -4}));
  EXPECT_TRUE(game.planner().intent(game.view()));
}

TEST_F(Player, DragsARoadMarksATreeAndSetsAJob) {
  take_tool(4);
  drag(pixel_of(kMiddle + Tile{-3, 3}), pixel_of(kMiddle + Tile{5, 3}));
  EXPECT_TRUE(soon([&] { return game.view().land.tiles[kMiddle + Tile{4, 3}].road; }));

  take_tool(5);
  click(pixel_of(place_of_resource(kOak), 5));
  ASSERT_TRUE(soon([&] { return game.view().marked_trees == 1; }));

  take_tool(0);
  click(pixel_of(game.place_of(game.view().figures[0]), 0.8F));
  ASSERT_EQ(game.planner().selection().person, game.view().figures[0].id);
  click_panel("selection", 0.2F, 0.9F);
  EXPECT_TRUE(soon([&] { return game.view().figures[0].job == job("builder"); }));

  key(SDL_SCANCODE_2);
  EXPECT_TRUE(soon([&] {
    return words_for(game.view().figures[0], *game_content()) ==
           "Idle: there is no work for this job";
  }));
}

TEST_F(Player, PansTurnsAndZoomsAndLosingFocusStopsTheCamera) {
  const Tile grabbed = kMiddle + Tile{4, 2};
  drag(pixel_of(grabbed), {250, 150});
  frame();
  EXPECT_LT(steps_between(pixel_of(grabbed), {250, 150}), 8);
  drag({300, 150}, {400, 150}, SDL_BUTTON_RIGHT);
  EXPECT_LT(game.orbit().heading, -0.5);
  send({.wheel = {.type = SDL_MOUSEWHEEL, .y = -2}});
  EXPECT_GT(game.orbit().distance_m, 55);

  const glm::vec2 before = game.orbit().focus;
  key(SDL_SCANCODE_W);
  frame();
  const glm::vec2 moved = game.orbit().focus;
  EXPECT_NE(moved, before);
  send({.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
  frame();
  EXPECT_EQ(game.orbit().focus, moved);
  key(SDL_SCANCODE_HOME);
  EXPECT_EQ(game.orbit().focus, centre_of(kMiddle));
  EXPECT_LT(game.orbit().distance_m, 55);
}

TEST_F(Player, SetsThePaceByKeyOrButtonAndTheMenuHoldsTheClock) {
  key(SDL_SCANCODE_3);
  EXPECT_EQ(game.pace(), Pace{Speed::kTenfold});
  key(SDL_SCANCODE_SPACE);
  EXPECT_TRUE(game.pace().paused);
  click_panel("clock", 0.25F, 0.72F);
  EXPECT_EQ(game.pace(), Pace{Speed::kNormal});
  ASSERT_TRUE(soon([&] { return game.snapshot().ticks_per_second > 0; }));
  key(SDL_SCANCODE_ESCAPE);
  key(SDL_SCANCODE_F3);
  EXPECT_TRUE(soon([&] { return game.snapshot().ticks_per_second == 0; }));
  frame();
  EXPECT_TRUE(ImGui::FindWindowByName("frame rate")->Active);
  click_panel("menu", 0.75F, 0.93F);
  EXPECT_TRUE(game.wants_to_quit());
}

}  // namespace
}  // namespace inglewold
