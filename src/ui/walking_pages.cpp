#include "ui/walking_pages.hpp"

#include "core/text.hpp"
#include "game/viewpoint_choice.hpp"
#include "game/viewpoint_controls.hpp"
#include "game/words.hpp"
#include "ui/widgets.hpp"

namespace inglewold {
namespace {

constexpr float kPhotoPanelEms = 17;

void show_walk_switch(Game& game, const char* label, const char* key, bool& value, const char* off,
                      const char* on) {
  constexpr Ems kOptionEms{5, kButtonEms};
  ImGui::AlignTextToFramePadding();
  text(label);
  for (const bool option : {false, true}) {
    ImGui::SameLine(option ? 0 : ems(kDialogEms - 2 * kOptionEms.x));
    if (button(option ? on : off, kOptionEms, value == option) && value != option) {
      value = option;
      game.keep_setting(std::string("walk.") + key, option ? "true" : "false");
    }
  }
}

void show_walking_keys() {
  const std::array<std::pair<const char*, std::string>, 7> controls{{
      {tr("Walk, or plan again"), tr("Tab · Y on a gamepad")},
      {tr("Move"), say("{} · left stick", movement_keys())},
      {tr("Look"), tr("Mouse, or the arrows · right stick")},
      {tr("Sprint and crouch"), say("Shift and {} · stick press and B", key_label(SDL_SCANCODE_C))},
      {tr("Jump"), tr("Space · A")},
      {tr("Act"), say("{} · X", key_label(SDL_SCANCODE_E))},
      {tr("Swing axe or torch"), say("Click, or {} · right shoulder", key_label(SDL_SCANCODE_Q))},
  }};
  for (const auto& [action, keys] : controls) {
    text(action, ink::kFaint);
    ImGui::SameLine(ems(9));
    text(keys);
  }
}

std::optional<float> photo_slider(const char* label, float share, const std::string& value) {
  return slider(label, share, value, kPhotoPanelEms);
}

void show_lens(Photo& photo) {
  constexpr float kNearestFocusM = 0.5F;
  constexpr float kFocusOctaves = 10;
  constexpr float kMostBlur = 0.02F;
  constexpr float kSomeBlur = 0.006F;
  constexpr float kMostStops = 3;
  Lens& lens = photo.lens;
  if (const auto share =
          photo_slider(tr("Focus"), std::log2(lens.focus_m / kNearestFocusM) / kFocusOctaves,
                       say("{:.1f} m", lens.focus_m))) {
    lens.focus_m = kNearestFocusM * std::exp2(*share * kFocusOctaves);
    lens.blur = lens.blur > 0 ? lens.blur : kSomeBlur;
  }
  if (const auto share = photo_slider(tr("Blur"), lens.blur / kMostBlur,
                                      say("{:.0f} %", 100 * lens.blur / kMostBlur))) {
    lens.blur = *share * kMostBlur;
  }
  if (const auto share = photo_slider(tr("Exposure"), (lens.stops / kMostStops + 1) / 2,
                                      say("{:+.1f}", lens.stops))) {
    lens.stops = (2 * *share - 1) * kMostStops;
  }
  const auto ticks = static_cast<Tick>(photo.hour * kTicksPerHour);
  if (const auto share = photo_slider(tr("Time of day"), photo.hour / kHoursPerDay,
                                      clock_time(ticks + kTicksPerDay - kStartOfGame))) {
    photo.hour = std::min(*share, 0.999F) * kHoursPerDay;
  }
}

}  // namespace

std::string movement_keys() {
  return fmt::format("{} {} {} {}", key_label(SDL_SCANCODE_W), key_label(SDL_SCANCODE_A),
                     key_label(SDL_SCANCODE_S), key_label(SDL_SCANCODE_D));
}

bool show_camera_page(Game& game) {
  using enum CameraMode;
  const bool is_closed = heading(tr("Cameras"), kDialogEms);
  for (int column = 0; const CameraMode mode :
                       {kPlanning, kWalking, kFollowing, kFree, kFlyOver, kViews, kEvening}) {
    const bool is_chosen = game.viewpoint().mode() == mode;
    if (button(words_for(mode), kChoiceEms, is_chosen)) {
      if (!is_chosen) {
        choose_camera(game, mode);
      }
      game.set_menu_open(false);
    }
    if (column++ % 2 == 0) {
      ImGui::SameLine();
    }
  }
  if (button(tr("Photo mode"), kChoiceEms)) {
    game.viewpoint().set_photo_mode(true, game.pose());
    game.set_menu_open(false);
  }
  wrapped_text(say("Tab walks, {} goes on to the next camera, and F2 opens photo mode.",
                   key_label(SDL_SCANCODE_V)),
               kDialogEms, ink::kFaint);
  return is_closed;
}

bool show_walking_page(Game& game) {
  constexpr int kFovStepDegrees = 5;
  Settings& settings = game.viewpoint().settings();
  const bool is_closed = heading(tr("On foot"), kDialogEms);
  show_walking_keys();
  ImGui::Separator();
  show_walk_switch(game, tr("Looking up and down"), "invert_look", settings.inverts_look,
                   tr("Normal"), tr("Inverted"));
  show_walk_switch(game, tr("Sprint"), "toggle_sprint", settings.toggles_sprint, tr("Hold"),
                   tr("Toggle"));
  show_walk_switch(game, tr("Crouch"), "toggle_crouch", settings.toggles_crouch, tr("Hold"),
                   tr("Toggle"));
  show_walk_switch(game, tr("Head"), "head_bob", settings.head_bobs, tr("Steady"), tr("Bobs"));
  text(tr("Field of view"));
  ImGui::SameLine(ems(kDialogEms - 10));
  if (const int by = stepper(tr("Field of view"), say("{}°", settings.walk_fov_degrees), 4)) {
    settings.walk_fov_degrees = std::clamp(settings.walk_fov_degrees + by * kFovStepDegrees,
                                           Settings::kNarrowestFov, Settings::kWidestFov);
    game.keep_setting("walk.fov_degrees", std::to_string(settings.walk_fov_degrees));
  }
  return is_closed;
}

void show_photo_controls(Game& game, Photo& photo) {
  if (!photo.shows_controls) {
    return;
  }
  begin_panel("photo", {1, 1});
  const bool is_closed = heading(tr("Photo mode"), kPhotoPanelEms);
  show_lens(photo);
  photo.is_wanted = button(tr("Save the picture"), {kPhotoPanelEms, kButtonEms}) || photo.is_wanted;
  wrapped_text(say("{} fly · Drag to look · Enter saves · {} hides this · F2 leaves",
                   movement_keys(), key_label(SDL_SCANCODE_H)),
               kPhotoPanelEms, ink::kFaint);
  end_panel();
  if (is_closed) {
    game.viewpoint().set_photo_mode(false, game.pose());
  }
}

}  // namespace inglewold
