#include <set>

#include "core/text.hpp"
#include "menu_player.hpp"
#include "ui/widgets.hpp"

namespace inglewold {
namespace {

TEST(TheMenu, AChangeShowsAtOnceAndIsAllThatIsStoredUntilItsPageIsReset) {
  MenuPlayer player;
  player.key(SDL_SCANCODE_M);
  player.key(SDL_SCANCODE_ESCAPE);
  player.press("Field of view");
  EXPECT_NEAR(player.game.camera().pose.fov_degrees, 50, 1);
  player.press("Look >");
  EXPECT_TRUE(player.game.look().features.physical_materials);
  EXPECT_THAT(player.settings_text(),
              testing::MatchesRegex("\\[sound\\]\nmute = true\n\\[graphics\\]\nlook = \"natural\"\n"
                                    "fov_degrees = [0-9]+\n"));
  EXPECT_FALSE(player.reaches("Anti-aliasing >")) << "it is greyed out at Low";
  player.press("Reset this page");
  EXPECT_EQ(player.game.camera().pose.fov_degrees, 42);
  EXPECT_FALSE(player.game.look().features.physical_materials);
  EXPECT_EQ(player.settings_text(), "[sound]\nmute = true\n");
}

TEST(TheMenu, AnotherQualityKeepsWhatFlagsAndOtherOptionsHaveChanged) {
  MenuPlayer player;
  player.game.viewpoint().settings().quality_changes = {"detail=0.25", "point_lights=3"};
  player.set("graphics.render_scale=50");
  player.key(SDL_SCANCODE_ESCAPE);
  player.press("Quality >");
  player.game.draw(player.target.surface());
  EXPECT_EQ(player.game.quality().point_lights, 3);
  EXPECT_EQ(player.game.quality().render_scale, 0.5F);
}

TEST(TheMenu, ASettingThatCannotBeKeptStillTakesEffectAndSaysSo) {
  MenuPlayer player;
  std::filesystem::create_directory(player.home / "settings.toml");
  player.game.open_menu_at(MenuPage::kGame);
  player.press("Hurry through the night");
  EXPECT_FALSE(player.game.pace().hurry_nights);
  EXPECT_TRUE(player.soon_sees("only for this game"));
}

TEST(TheMenu, ACardLeadsToItsView) {
  MenuPlayer player(new_camp(1, 96));
  player.game.open_menu_at(MenuPage::kCameras);
  player.press("Pond");
  EXPECT_FALSE(player.sees(".png")) << "a card has no picture";
  EXPECT_FALSE(player.game.menu_is_open());
  EXPECT_EQ(player.game.viewpoint().mode(), CameraMode::kViews);
  EXPECT_EQ(player.game.viewpoint().view_name(), "pond");
}

TEST(TheMenu, TheMouseLeadsBackFromEveryCameraThatItCanChoose) {
  MenuPlayer player;
  for (const char* card : {"Fly over", "Free camera", "Evening at the fire", "Glade"}) {
    player.press("Menu");
    player.press("Cameras");
    player.press(card);
    ASSERT_TRUE(player.game.viewpoint().is_roaming()) << card;
    player.press("Back to the village");
    EXPECT_FALSE(player.game.viewpoint().is_roaming()) << card;
  }
}

TEST(Rebinding, AKeyInUseIsSwappedAndLabelsFollow) {
  MenuPlayer player;
  player.game.open_menu_at(MenuPage::kControls);
  player.scroll_to("Jump: First key");
  player.press("Jump: First key");
  player.key(SDL_SCANCODE_ESCAPE);
  EXPECT_TRUE(player.game.menu_is_open()) << "Escape only calls it off";
  player.press("Jump: First key");
  player.key(SDL_SCANCODE_C);
  EXPECT_TRUE(player.soon_sees("“Crouch” had that, and now has Space."));
  player.press("Jump: Gamepad");
  player.pad(SDL_CONTROLLER_BUTTON_LEFTSHOULDER);
  EXPECT_EQ(player.settings_text(), "[keys]\njump = \"C | Pad LB\"\ncrouch = \"Space | Pad B\"\n");
  player.key(SDL_SCANCODE_ESCAPE);
  player.key(SDL_SCANCODE_TAB);
  EXPECT_TRUE(player.soon_sees("Space crouches · C jumps"));
  player.pad(SDL_CONTROLLER_BUTTON_LEFTSHOULDER);
  EXPECT_TRUE(player.soon_sees("B crouches · LB jumps"));
}

TEST(Rebinding, AChordGoesByItsLetterAndLeavesThePlainKeyAlone) {
  MenuPlayer player;
  player.set("keys.pause=Ctrl+V");
  player.send({.key = {.type = SDL_KEYDOWN, .keysym = {SDL_SCANCODE_V, SDLK_v, KMOD_LCTRL}}});
  EXPECT_FALSE(player.game.pace().paused || player.game.viewpoint().is_roaming());
  player.key(SDL_SCANCODE_SPACE);
  EXPECT_FALSE(player.game.pace().paused);
  player.send({.key = {.type = SDL_KEYDOWN, .keysym = {SDL_SCANCODE_PERIOD, SDLK_v, KMOD_LCTRL}}});
  EXPECT_TRUE(player.game.pace().paused);
}

TEST(Gamepad, StepsThroughTheMenuScrollsItAndNudgesASlider) {
  MenuPlayer player;
  player.pad(SDL_CONTROLLER_BUTTON_START);
  player.move_to({250, 100});  // Near the top of the list.
  std::set<std::string> met;
  for (int steps = 0; steps < 40 && player.pointed() != "Exposure"; ++steps) {
    player.pad(SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    met.insert(player.pointed().substr(0, player.pointed().find_last_not_of(" <>") + 1));
  }
  EXPECT_THAT(met,
              testing::IsSupersetOf({"Haze", "Ground mist", "Volumetric fog", "Shafts of light",
                                     "Wind", "Height of the sun", "Tone mapping", "Exposure"}));
  player.pad(SDL_CONTROLLER_BUTTON_DPAD_RIGHT, 2);
  EXPECT_NEAR(player.game.settings().exposure_percent, 120, 5);
  player.pad(SDL_CONTROLLER_BUTTON_B);
  EXPECT_FALSE(player.game.menu_is_open());
}

TEST(Gamepad, DragsARoadAndMovesTheCameraAndTheClock) {
  MenuPlayer player;
  player.pad(SDL_CONTROLLER_BUTTON_DPAD_DOWN);
  for (const auto way : {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, SDL_CONTROLLER_BUTTON_DPAD_LEFT}) {
    for (int steps = 0; steps < 12 && player.pointed() != "Road"; ++steps) {
      player.pad(way);
    }
  }
  player.pad(SDL_CONTROLLER_BUTTON_A);
  ASSERT_EQ(player.game.planner().tool().kind, Tool::Kind::kRoad);
  player.push(SDL_CONTROLLER_AXIS_LEFTY, INT16_MIN);
  player.send({.cbutton = {.type = SDL_CONTROLLERBUTTONDOWN, .button = SDL_CONTROLLER_BUTTON_A}});
  player.push(SDL_CONTROLLER_AXIS_LEFTX, INT16_MIN);
  player.settle();
  const Tile end = player.game.planner().pointed().ground.value_or(Tile{});
  player.send({.cbutton = {.type = SDL_CONTROLLERBUTTONUP, .button = SDL_CONTROLLER_BUTTON_A}});
  EXPECT_TRUE(player.soon([&] { return player.game.view().land.tiles[end].road; }));

  const Orbit before = player.game.orbit();
  player.push(SDL_CONTROLLER_AXIS_RIGHTX, INT16_MAX);
  player.push(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, INT16_MAX);
  EXPECT_GT(player.game.orbit().focus.x, before.focus.x);
  EXPECT_LT(player.game.orbit().distance_m, before.distance_m);
  player.pad(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
  EXPECT_EQ(player.game.pace(), Pace{Speed::kTriple});
}

TEST(Gamepad, TypesIntoATextField) {
  const OffscreenContext context;
  ignoring_leaks([] { SDL_InitSubSystem(SDL_INIT_EVENTS); });
  Canvas canvas;
  std::string words;
  bool is_entered = false;
  for (const std::uint8_t button :
       {SDL_CONTROLLER_BUTTON_X, SDL_CONTROLLER_BUTTON_DPAD_UP, SDL_CONTROLLER_BUTTON_A,
        SDL_CONTROLLER_BUTTON_A, SDL_CONTROLLER_BUTTON_A, SDL_CONTROLLER_BUTTON_X,
        SDL_CONTROLLER_BUTTON_DPAD_DOWN, SDL_CONTROLLER_BUTTON_DPAD_DOWN, SDL_CONTROLLER_BUTTON_A,
        SDL_CONTROLLER_BUTTON_B}) {
    for (const Uint32 type : {SDL_CONTROLLERBUTTONDOWN, SDL_CONTROLLERBUTTONUP}) {
      canvas.handle({.cbutton = {.type = type, .button = button}}, Player::kScreen, false);
    }
    for (int frames = 0; frames < 6; ++frames) {
      for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        canvas.handle(event, Player::kScreen, false);
      }
      canvas.begin_frame(0.05F, Player::kScreen);
      begin_panel("field", {0.5F, 0});
      text_field("Name", words, 10, 20);
      is_entered = ImGui::IsItemDeactivatedAfterEdit() || is_entered;
      end_panel();
      ImGui::EndFrame();
    }
  }
  EXPECT_EQ(words, "Aä");
  EXPECT_TRUE(is_entered);
  SDL_QuitSubSystem(SDL_INIT_EVENTS);
}

void expect_everything_on_the_screen(const MenuPlayer& player) {
  const glm::vec2 screen(Player::kScreen.x * player.density, Player::kScreen.y * player.density);
  EXPECT_GT(player.transcript.size(), 10U);
  for (const Caption& caption : player.transcript) {
    EXPECT_TRUE(glm::all(glm::greaterThanEqual(caption.middle, caption.size / 2.0F)) &&
                glm::all(glm::lessThanEqual(caption.middle + caption.size / 2.0F, screen)))
        << caption.words << " at density " << player.density;
  }
}

TEST(DenseDisplay, AsTheScaleChangesNothingClipsAndClicksHitWhatIsDrawn) {
  MenuPlayer player;
  float last_em = 0;
  for (const auto& [density, percent] : {std::pair{2, 60}, {2, 130}, {4, 100}, {6, 90}, {6, 130}}) {
    player.density = density;
    player.set(fmt::format("game.interface_scale={}", percent));
    player.settle();
    EXPECT_GT(ems(1), std::exchange(last_em, ems(1)));
    expect_everything_on_the_screen(player);
    player.press("Menu");
    for (const char* page : {"Graphics", "Audio", "Controls", "Cameras", "Game"}) {
      player.press(page);
      expect_everything_on_the_screen(player);
    }
    const bool reduced = player.game.settings().reduces_motion;
    player.press("Reduce motion");
    EXPECT_NE(player.game.settings().reduces_motion, reduced);
    player.press("Play on");
  }
}

}  // namespace
}  // namespace inglewold
