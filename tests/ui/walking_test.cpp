#include "core/files.hpp"
#include "core/input_error.hpp"
#include "game/keep_setting.hpp"
#include "game/screenshots.hpp"
#include "game/viewpoint_choice.hpp"
#include "game/words.hpp"
#include "player.hpp"
#include "sim/needs.hpp"

namespace inglewold {
namespace {

/// A player who has pressed Tab over a tile, facing north, with a pointer that can be captured.
struct PlayerOnFoot : Player {
  static constexpr Tile kLanding = kMiddle + Tile{-6, 0};

  explicit PlayerOnFoot(World world = Field(1).world, bool can_capture = true)
      : Player(std::move(world)) {
    controls.roaming().capture_by([this, can_capture](bool wanted) {
      is_captured = wanted && can_capture;
      return can_capture;
    });
    move_to(pixel_of(kLanding));
    tap(SDL_SCANCODE_TAB);
    frames(14);
  }

  void frames(int count) {
    for (; count > 0; --count) {
      frame();
    }
  }
  void release(SDL_Scancode code) {
    send({.key = {.type = SDL_KEYUP, .keysym = {.scancode = code}}});
  }
  void tap(SDL_Scancode code) {
    key(code);
    release(code);
  }
  void nudge(int right, int down) {
    send({.motion = {.type = SDL_MOUSEMOTION, .x = 9, .y = 9, .xrel = right, .yrel = down}});
  }
  void focus(std::uint8_t change) { send({.window = {.type = SDL_WINDOWEVENT, .event = change}}); }
  void tilt(std::uint8_t axis, std::int16_t value) {
    send({.caxis = {.type = SDL_CONTROLLERAXISMOTION, .axis = axis, .value = value}});
  }
  void act_on(std::string_view prompt) {
    ASSERT_TRUE(soon_sees(prompt)) << prompt;
    tap(SDL_SCANCODE_E);
  }

  OnFoot& self() { return game.viewpoint().on_foot(); }
  Settings& settings() { return game.viewpoint().settings(); }
  float pitch_degrees() { return glm::degrees(self().gaze().pitch); }
  /// To the right of north.
  float bearing_degrees() {
    return glm::degrees(std::remainder(kPi - self().gaze().heading, kTurn));
  }
  float speed() { return glm::length(self().walker().body().velocity); }

  bool is_captured = false;
};

TEST(OnFoot, TabDropsThePlayerUnderThePointerAndLiftsThemFromWhereTheyHaveGot) {
  PlayerOnFoot player;
  EXPECT_LT(glm::distance(player.self().place(), centre_of(PlayerOnFoot::kLanding)), 0.3);
  EXPECT_NEAR(player.game.camera().pose.eye.y, 1.63, 0.01);
  const Camera& camera = player.game.camera();
  EXPECT_NEAR(glm::dot(camera.direction_through({0, 0.5F}), camera.direction_through({1, 0.5F})), 0,
              1e-3)
      << "the view is not 90 degrees wide";
  EXPECT_FALSE(player.sees("Road"));
  player.key(SDL_SCANCODE_W);
  player.frames(40);
  player.release(SDL_SCANCODE_W);
  EXPECT_TRUE(player.soon([&] {
    return std::abs(static_cast<float>(player.game.view().avatar.south_cm) / 100 - 60) < 0.4F;
  }));
  player.tap(SDL_SCANCODE_TAB);
  EXPECT_TRUE(player.soon([&] { return !player.game.view().avatar.on_foot; }));
  EXPECT_TRUE(player.soon_sees("Road"));
  EXPECT_FALSE(player.is_captured);
  EXPECT_LT(glm::distance(player.game.orbit().focus, player.self().place()), 0.01);
}

TEST(Input, MovementFollowsAKeysPlaceAndLabelsFollowTheLayout) {
  PlayerOnFoot player;
  const glm::vec2 from = player.self().place();
  // On a French keyboard, W is where Z is on an English one, and the other way about.
  player.send(
      {.key = {.type = SDL_KEYDOWN, .keysym = {.scancode = SDL_SCANCODE_Z, .sym = SDLK_w}}});
  player.frames(5);
  EXPECT_EQ(player.self().place(), from);
  player.send(
      {.key = {.type = SDL_KEYDOWN, .keysym = {.scancode = SDL_SCANCODE_W, .sym = SDLK_z}}});
  player.frames(10);
  EXPECT_LT(player.self().place().y, from.y - 0.9F);
  EXPECT_EQ(key_label(SDL_SCANCODE_W, [](SDL_Scancode) -> SDL_Keycode { return SDLK_z; }), "Z");
}

TEST(Input, ACapturedMouseTurnsATenthOfADegreeACountWithin89AndCanBeInverted) {
  PlayerOnFoot player;
  player.nudge(300, -100);
  EXPECT_NEAR(player.bearing_degrees(), 30, 0.01);
  EXPECT_NEAR(player.pitch_degrees(), 10, 0.01);
  player.nudge(0, -5000);
  EXPECT_NEAR(player.pitch_degrees(), 89, 0.01);
  player.settings().inverts_look = true;
  player.nudge(0, -5000);
  EXPECT_NEAR(player.pitch_degrees(), -89, 0.01);
}

TEST(Input, ARefusedCaptureNeverSpinsTheViewWhichIsDraggedInstead) {
  PlayerOnFoot player(Field(1).world, false);
  for (int frame = 0; frame < 5; ++frame) {
    player.nudge(640, 360);
    player.frame();
  }
  EXPECT_NEAR(player.bearing_degrees(), 0, 0.01);
  player.drag({300, 100}, {400, 100}, SDL_BUTTON_RIGHT);
  EXPECT_NEAR(player.bearing_degrees(), 20, 0.01);
}

TEST(Input, LostFocusTheMenuAndASwitchOfModeCauseNoJumpOrDrift) {
  PlayerOnFoot player;
  const auto warps_and_settles = [&] {
    player.nudge(500, 200);
    player.frame();
    player.nudge(-320, -180);
    player.frames(14);
  };
  player.key(SDL_SCANCODE_W);
  player.tilt(SDL_CONTROLLER_AXIS_RIGHTX, INT16_MAX);
  player.focus(SDL_WINDOWEVENT_FOCUS_LOST);
  warps_and_settles();
  EXPECT_FALSE(player.is_captured);
  EXPECT_EQ(player.speed(), 0);
  player.focus(SDL_WINDOWEVENT_FOCUS_GAINED);
  warps_and_settles();
  for (const SDL_Scancode key : {SDL_SCANCODE_ESCAPE, SDL_SCANCODE_F2, SDL_SCANCODE_TAB}) {
    for (const bool is_back : {false, true}) {
      player.tap(key);
      player.frames(is_back ? 0 : 1);
      warps_and_settles();
      EXPECT_EQ(player.is_captured, is_back) << key;
    }
    EXPECT_NEAR(player.bearing_degrees(), 0, 0.01) << key;
    EXPECT_NEAR(player.pitch_degrees(), 0, 0.01) << key;
  }
}

TEST(Input, AGamepadTurnsAt140DegreesASecondAndWalksAndJumps) {
  PlayerOnFoot player;
  player.tilt(SDL_CONTROLLER_AXIS_RIGHTX, 4500);
  player.frames(10);
  EXPECT_NEAR(player.bearing_degrees(), 0, 0.01);
  player.tilt(SDL_CONTROLLER_AXIS_RIGHTX, INT16_MAX);
  player.tilt(SDL_CONTROLLER_AXIS_LEFTY, INT16_MIN);
  player.frames(10);
  EXPECT_NEAR(player.bearing_degrees(), 70, 0.01);
  EXPECT_NEAR(player.speed(), 2.5, 0.05);
  player.send({.cbutton = {.type = SDL_CONTROLLERBUTTONDOWN, .button = SDL_CONTROLLER_BUTTON_A}});
  player.frame();
  EXPECT_FALSE(player.self().walker().body().floor);
}

TEST(OnFoot, TheMenuSetsSprintAndCrouchToToggleAndKeepsThatInTheSettingsFile) {
  PlayerOnFoot player;
  setenv("INGLEWOLD_HOME", player.home.path().c_str(), 1);
  player.key(SDL_SCANCODE_W);
  player.tap(SDL_SCANCODE_LSHIFT);
  player.frames(10);
  EXPECT_NEAR(player.speed(), 2.5, 0.01);
  player.tap(SDL_SCANCODE_ESCAPE);
  player.press("Controls");
  player.press("Toggle crouching");
  player.press("Toggle sprinting");
  player.press("Cameras");
  player.press("Head bob");
  player.tap(SDL_SCANCODE_ESCAPE);
  player.tap(SDL_SCANCODE_LSHIFT);
  player.frames(10);
  EXPECT_NEAR(player.speed(), 5, 0.01);
  for (const bool crouched : {true, false}) {
    player.tap(SDL_SCANCODE_C);
    player.frames(2);
    EXPECT_EQ(player.self().walker().is_crouched(), crouched);
  }
  Settings kept;
  EXPECT_THAT(kept.read(player.home / "settings.toml"), testing::IsEmpty());
  EXPECT_TRUE(kept.toggles_crouch && !kept.head_bobs);
}

TEST(OnFoot, ASettingIsKeptBesideWhatThePlayerWroteAndAGarbledFileIsLeftAlone) {
  Scratch scratch;
  const auto path = scratch.write(
      "s.toml", "# Mine\n[walk] # Too\nfov_degrees=70\nhead_bob = false\n[autosave]\nkeep = 7");
  keep_settings_in(path, {{"walk.fov_degrees", "110"}});
  EXPECT_EQ(read_file(path, 999),
            "# Mine\n[walk] # Too\nfov_degrees = 110\nhead_bob = false\n[autosave]\nkeep = 7\n");
  EXPECT_THROW(keep_settings_in(scratch.write("g.toml", "=="), {{"walk.head_bob", "true"}}),
               InputError);
  EXPECT_EQ(read_file(scratch / "g.toml", 999), "==");

  Settings settings;
  settings.set("--set", "walk.invert_look=true");
  EXPECT_TRUE(settings.inverts_look);
  for (const char* mistake : {"walk.fov_degrees=59", "walk.fov_degrees=111", "walk.head_bob=2"}) {
    EXPECT_THROW(settings.set("--set", mistake), InputError) << mistake;
  }
}

TEST(OnFoot, PromptsLeadFromATreeToASeatAndALoadPutsThePlayerBackInIt) {
  Field field(1);
  field.plant("aspen", PlayerOnFoot::kLanding + Tile{0, -1});
  field.finished("campfire", PlayerOnFoot::kLanding + Tile{-1, 2});
  PlayerOnFoot player(field.world);
  player.game.pace().speed = Speed::kTenfold;
  player.act_on("Fell the aspen");
  player.act_on("Carry 6 wood");
  player.nudge(1800, 0);
  player.key(SDL_SCANCODE_W);
  ASSERT_TRUE(player.soon([&] { return player.self().place().y > 68; }));
  player.release(SDL_SCANCODE_W);
  player.act_on("Feed the fire");
  player.act_on("Take a seat");
  ASSERT_TRUE(player.soon([&] { return player.game.camera().pose.eye.y < 1.25F; }));
  const glm::vec2 seat = player.self().place();

  player.tap(SDL_SCANCODE_F5);
  ASSERT_TRUE(player.soon_sees("Saved at"));
  player.tap(SDL_SCANCODE_TAB);
  ASSERT_TRUE(player.soon_sees("Road"));
  player.tap(SDL_SCANCODE_F9);
  EXPECT_TRUE(player.soon_sees("Stand up"));
  EXPECT_LT(glm::distance(player.self().place(), seat), 0.01);
}

TEST(OnFoot, SomeoneWhoIsTalkedToTellsTheirNameTheirDoingsAndTheirTroubles) {
  Field field(1);
  field.order(SendPerson{field.settler(), PlayerOnFoot::kLanding + Tile{0, -1}});
  ASSERT_TRUE(field.run_until([&] { return field.person().is_doing(Action::kWait); }));
  set_need(field.world, field.person(), need("food"), kTicksPerHour);
  PlayerOnFoot player(field.world);
  player.act_on("Talk to");
  EXPECT_TRUE(player.soon_sees(name_at_birth(field.person().name, *game_content())));
  EXPECT_TRUE(player.soon_sees("Waiting where you said"));
  EXPECT_TRUE(player.soon_sees("in need of food"));
  EXPECT_TRUE(player.soon_sees("no bed"));
}

TEST(Cameras, FollowAVillagerFlyFreelyAndStepThroughTheViews) {
  Player player(new_camp(1, 96));
  const Viewpoint& viewpoint = player.game.viewpoint();
  const Figure last = player.game.village().folk.back();
  player.game.planner().select(last.id);
  player.key(SDL_SCANCODE_V);
  EXPECT_TRUE(player.soon_sees(name_at_birth(last.name, *game_content())));
  EXPECT_TRUE(player.soon(
      [&] { return glm::distance(place_of(player.game.pose().eye), centre_of(last.tile)) < 8; }));
  player.key(SDL_SCANCODE_RIGHT);
  EXPECT_EQ(viewpoint.person(), player.game.village().folk.front().id);

  start_at_camera(player.game, "free", false);
  const float height_m = player.game.pose().eye.y;
  player.key(SDL_SCANCODE_E);
  player.settle();
  EXPECT_NEAR(player.game.pose().eye.y, height_m + 8 * 0.3, 0.01);

  start_at_camera(player.game, "views", false);
  const glm::vec3 overview = player.game.pose().eye;
  player.key(SDL_SCANCODE_RIGHT);
  EXPECT_TRUE(player.soon_sees("street"));
  EXPECT_NE(player.game.pose().eye, overview);
  player.key(SDL_SCANCODE_LEFT);
  EXPECT_EQ(player.game.pose().eye, overview);

  player.key(SDL_SCANCODE_V);
  player.frame();
  EXPECT_GT(player.game.hour_of_the_light(), 20);
  player.key(SDL_SCANCODE_ESCAPE);
  EXPECT_LT(player.game.hour_of_the_light(), 7);
  EXPECT_FALSE(viewpoint.is_roaming());
  EXPECT_THROW(start_at_camera(player.game, "flyovr", false), InputError);
}

TEST(PhotoMode, HidesTheInterfaceAndSetsTheLensAndTheLightUntilItIsLeft) {
  Player player(Field(1).world);
  player.key(SDL_SCANCODE_F2);
  player.press("Focus");
  EXPECT_FALSE(player.sees("Road"));
  player.press("Exposure");
  player.press("Time of day");
  const Lens lens = player.game.camera().pose.lens;
  EXPECT_TRUE(lens.focus_m > 0 && lens.blur > 0 && lens.stops < 0);
  EXPECT_GT(player.game.hour_of_the_light(), 8);
  EXPECT_EQ(take_photograph(player.game, {64, 36}).size(), (Tile{64, 36}));
  player.key(SDL_SCANCODE_F2);
  EXPECT_TRUE(player.soon_sees("Road"));
  EXPECT_EQ(player.game.camera().pose.lens.stops, 0);
  EXPECT_LT(player.game.hour_of_the_light(), 7);

  Image chequer({2, 2});
  chequer[{0, 0}] = chequer[{1, 1}] = glm::u8vec4(255);
  EXPECT_EQ((at_half_the_size(chequer)[{0, 0}]), glm::u8vec4(186, 186, 186, 255));
}

}  // namespace
}  // namespace inglewold
