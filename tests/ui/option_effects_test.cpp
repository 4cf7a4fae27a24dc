// Every row of the table of options is changed here, and something that it governs must change too.

#include <fmt/ranges.h>

#include <map>

#include "core/text.hpp"
#include "game/option.hpp"
#include "game/picture_tuning.hpp"
#include "game/viewpoint_choice.hpp"
#include "menu_player.hpp"
#include "ui/theme.hpp"

namespace inglewold {
namespace {

using EffectProbe = std::function<std::string(MenuPlayer&)>;

std::string words_for_pose(const CameraPose& pose) {
  return fmt::format("{} {} {} {} {} {}", pose.eye.x, pose.eye.y, pose.eye.z, pose.target.x,
                     pose.target.y, pose.fov_degrees);
}

std::string drawn_pixels(MenuPlayer& player) {
  player.frame();
  const Image image = player.game.photograph({64, 36});
  std::string bytes;
  for (const glm::u8vec4& pixel : image.cells()) {
    bytes.append({static_cast<char>(pixel.r), static_cast<char>(pixel.g)});
  }
  return bytes;
}

/// What a renderer for Balanced would be built from and given. tests/looks draws each of these.
std::string renderers_orders(MenuPlayer& player) {
  const Look& look = player.game.look();
  const Quality quality =
      with_features(tuned_quality(load_quality(data_folder() / "quality.toml", "balanced"),
                                  player.game.settings()),
                    look.features);
  const LookFeatures& features = quality.features;
  const Finish& finish = look.optics.finish;
  return fmt::format(
      "{}", std::tuple(quality.render_scale, quality.shadow_texels, quality.cover_per_tile,
                       quality.cover_distance_m, features.edge_upscaler,
                       static_cast<int>(features.antialiasing), features.penumbrae,
                       features.contact_shadows, features.ambient_occlusion, features.height_fog,
                       static_cast<int>(features.shafts), static_cast<int>(features.tone_map),
                       features.grade, finish.glow, finish.saturation, finish.vignette,
                       finish.grain, finish.aberration, look.weather.gale));
}

std::string gains_of_the_mix(MenuPlayer& player) {
  std::string gains;
  for (int bus = 0; bus < kBusCount; ++bus) {
    gains += std::to_string(player.game.settings().volumes.gain_of(static_cast<Bus>(bus)));
  }
  return gains;
}

/// Turns, taps sprint and crouch, and takes some steps.
std::string after_a_short_walk(MenuPlayer& player) {
  Viewpoint& viewpoint = player.game.viewpoint();
  viewpoint.walk_at(centre_of(kMiddle + Tile{-6, 0}), {});
  viewpoint.end_glide();
  viewpoint.turn({0, 0.1F});
  for (const SDL_Scancode key : {SDL_SCANCODE_LSHIFT, SDL_SCANCODE_C, SDL_SCANCODE_W}) {
    player.key(key);
    player.settle();
    player.send({.key = {.type = SDL_KEYUP, .keysym = {.scancode = key}}});
  }
  player.frame();
  return fmt::format("{} {} {} {}", viewpoint.on_foot().gaze().pitch,
                     player.game.pose().fov_degrees, viewpoint.wish().hurries,
                     viewpoint.wish().crouches);
}

std::string whether_the_head_bobs(MenuPlayer& player) {
  Viewpoint& viewpoint = player.game.viewpoint();
  viewpoint.walk_at(centre_of(kMiddle + Tile{-6, 0}), {});
  viewpoint.end_glide();
  player.key(SDL_SCANCODE_W);
  float most_m = 0;
  for (int frames = 0; frames < 10; ++frames) {
    player.frame();
    most_m = std::max(
        most_m, std::abs(player.game.pose().eye.y - viewpoint.on_foot().walker().eye(false).y));
  }
  player.send({.key = {.type = SDL_KEYUP, .keysym = {.scancode = SDL_SCANCODE_W}}});
  return most_m > 0.005F ? "bobs" : "steady";
}

const std::map<std::string, std::pair<const char*, EffectProbe>>& effect_probes() {
  static const std::map<std::string, std::pair<const char*, EffectProbe>> kProbes{
      {"graphics.quality",
       {"low",
        [](MenuPlayer& player) {
          player.game.photograph({64, 36});
          return std::to_string(player.game.quality().detail);
        }}},
      {"graphics.look", {"natural", renderers_orders}},
      {"graphics.render_scale", {"35", renderers_orders}},
      {"graphics.upscaling", {"sharp", renderers_orders}},
      {"graphics.antialiasing", {"fxaa", renderers_orders}},
      {"graphics.fov_degrees", {"60", drawn_pixels}},
      {"graphics.shadows", {"low", renderers_orders}},
      {"graphics.soft_shadows", {"on", renderers_orders}},
      {"graphics.contact_shadows", {"on", renderers_orders}},
      {"graphics.occlusion", {"on", renderers_orders}},
      {"graphics.haze", {"300", drawn_pixels}},
      {"graphics.mist", {"on", renderers_orders}},
      {"graphics.volumetric_fog", {"on", renderers_orders}},
      {"graphics.shafts", {"on", renderers_orders}},
      {"graphics.wind", {"0", renderers_orders}},
      {"graphics.sun_height", {"200", drawn_pixels}},
      {"graphics.sun_direction", {"90", drawn_pixels}},
      {"graphics.tone_map", {"aces", renderers_orders}},
      {"graphics.exposure", {"200", drawn_pixels}},
      {"graphics.glow", {"0", renderers_orders}},
      {"graphics.grade",
       {"false",
        [](MenuPlayer& player) {
          player.set("graphics.look=natural");
          return renderers_orders(player);
        }}},
      {"graphics.saturation", {"0", renderers_orders}},
      {"graphics.vignette", {"off", renderers_orders}},
      {"graphics.grain", {"strong", renderers_orders}},
      {"graphics.aberration", {"light", renderers_orders}},
      {"graphics.cover_density", {"0", renderers_orders}},
      {"graphics.cover_distance", {"50", renderers_orders}},
      {"sound.mute", {"true", gains_of_the_mix}},
      {"walk.fov_degrees", {"110", after_a_short_walk}},
      {"walk.invert_look", {"true", after_a_short_walk}},
      {"walk.toggle_sprint", {"true", after_a_short_walk}},
      {"walk.toggle_crouch", {"true", after_a_short_walk}},
      {"walk.head_bob", {"false", whether_the_head_bobs}},
      {"controls.look_speed", {"200", after_a_short_walk}},
      {"controls.pointer_speed",
       {"25",
        [](MenuPlayer& player) {
          player.move_to({100, 100});
          player.push(SDL_CONTROLLER_AXIS_LEFTX, INT16_MAX);
          player.frame();
          return std::to_string(ImGui::GetIO().MousePos.x);
        }}},
      {"game.interface_scale",
       {"60",
        [](MenuPlayer& player) {
          player.density = 2;
          player.frame();
          player.density = 1;
          return std::to_string(ems(1));
        }}},
      {"game.reduce_motion",
       {"true",
        [](MenuPlayer& player) {
          player.game.jump_to({centre_of(kMiddle), 0, 0.9F, 45});
          player.game.glide_to({centre_of(kMiddle), 1, 0.9F, 45});
          player.frame();
          return words_for_pose(player.game.pose());
        }}},
      {"game.hurry_nights",
       {"false",
        [](MenuPlayer& player) {
          return std::to_string(
              Pace{.hurry_nights = player.game.pace().hurry_nights}.ticks_per_second(true));
        }}},
  };
  return kProbes;
}

/// These have tests of their own: below, or in tests/app/start_test.cpp.
bool is_tested_elsewhere(const Option& option) {
  constexpr std::array kKeys{"graphics.window", "graphics.vsync",   "graphics.frame_cap",
                             "game.language",   "autosave.keep",    "autosave.every_seconds",
                             "rewind.disk_mib", "rewind.memory_mib"};
  return option.action || std::ranges::count(kKeys, option.key) > 0;
}

TEST(EveryOption, TakesEffect) {
  MenuPlayer player;
  for (const Option& option : all_options()) {
    if (is_tested_elsewhere(option)) {
      continue;
    }
    const auto found = effect_probes().find(option.key);
    ASSERT_TRUE(found != effect_probes().end() || option.page == MenuPage::kAudio)
        << option.key << " has no probe";
    const auto& [value, probe] = found == effect_probes().end()
                                     ? std::pair<const char*, EffectProbe>("50", gains_of_the_mix)
                                     : found->second;
    player.game.change_settings({});
    choose_camera(player.game, CameraMode::kPlanning);
    player.game.viewpoint().end_glide();
    player.game.jump_to(player.game.home_view());
    std::string before;
    std::string again = probe(player);
    for (int tries = 0; tries < 5 && again != before; ++tries) {
      before = std::exchange(again, probe(player));
    }
    EXPECT_TRUE(again == before) << "the probe of " << option.key << " drifts";
    player.set(option.key + "=" + value);
    EXPECT_TRUE(probe(player) != before) << option.key;
  }
}

TEST(EveryOption, AutosaveTakesEffect) {
  MenuPlayer player;
  player.game.pace().paused = false;
  player.set("autosave.every_seconds=1");
  EXPECT_TRUE(player.soon([&] { return !all_saves_in(player.home / "saves").empty(); }));
}

/// All that some key can change, after a frame of holding one.
std::string after_holding(MenuPlayer& player, SDL_Scancode key) {
  Game& game = player.game;
  Viewpoint& viewpoint = game.viewpoint();
  player.key(key);
  player.controls.update(0.05F);
  const Wish& wish = viewpoint.wish();
  const Photo photo = viewpoint.photo().value_or(Photo{.hour = -1});
  const Orbit orbit = game.orbit();
  return fmt::format(
      "{}", std::tuple(game.menu_is_open(), static_cast<int>(viewpoint.mode()), photo.hour,
                       photo.is_wanted, photo.shows_controls, game.pace().paused,
                       static_cast<int>(game.pace().speed), static_cast<int>(game.readout()),
                       game.timeline_is_open(), game.settings().volumes.is_muted,
                       player.controls.take_screenshot_request(), game.planner().has_selection(),
                       orbit.focus.x, orbit.focus.y, orbit.heading, orbit.distance_m, wish.jumps,
                       wish.hurries, wish.crouches, wish.rise,
                       static_cast<int>(game.planner().tool().kind)));
}

TEST(EveryOption, EachKeyTakesEffectWhereverItIsBound) {
  using enum KeyAction;
  // What these do needs a tool, a target or a second key; their tests press the default keys.
  constexpr std::array kNeedMore{kQuickSave, kQuickLoad, kOrbit, kTurnBuilding,
                                 kAct,       kStrike,    kUndo,  kRedo};
  MenuPlayer player;
  Game& game = player.game;
  for (const KeyActionRow& row : key_actions()) {
    player.send({.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_GAINED}});
    game.change_settings({});
    game.set_menu_open(false);
    game.set_timeline_open(false);
    const bool plans = (row.applies & during::kPlanning) != 0;
    choose_camera(game, plans ? CameraMode::kPlanning : CameraMode::kWalking);
    game.viewpoint().set_photo_mode(!plans && (row.applies & during::kWalking) == 0, game.pose());
    game.pace().paused = true;
    game.planner().take_tool({});
    game.planner().select(good("wood"));
    game.jump_to({centre_of(kMiddle), 0, 0.9F, 45});
    const std::string before = after_holding(player, SDL_SCANCODE_F7);
    player.set(fmt::format("keys.{}=F7", row.name));
    EXPECT_TRUE(Press(game.settings().keys, {SDL_SCANCODE_F7}, row.applies).is(row.action));
    EXPECT_TRUE(after_holding(player, SDL_SCANCODE_F7) != before ||
                std::ranges::count(kNeedMore, row.action) > 0)
        << row.name;
  }
}

TEST(EveryOption, TheLanguageTakesEffectAtOnceWithNoLocaleInstalled) {
  MenuPlayer player;
  std::filesystem::create_directories(player.home / "es/LC_MESSAGES");
  player.home.write("es.po", "msgid \"Road\"\nmsgstr \"Camino\"\n");
  ASSERT_EQ(std::system(R"(cd "$INGLEWOLD_HOME" && msgfmt es.po -o es/LC_MESSAGES/inglewold.mo)"),
            0);
  use_translations(player.home.path());
  player.set("game.language=es");
  EXPECT_TRUE(player.soon_sees("Camino"));
  player.set("game.language=en");
  EXPECT_TRUE(player.soon_sees("Road"));
}

}  // namespace
}  // namespace inglewold
