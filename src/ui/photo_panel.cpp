#include "ui/photo_panel.hpp"

#include "core/text.hpp"
#include "game/words.hpp"
#include "ui/key_hints.hpp"
#include "ui/widgets.hpp"

namespace inglewold {
namespace {

constexpr float kPhotoPanelEms = 17;

std::optional<float> photo_slider(const char* label, float share, const std::string& value,
                                  const char* purpose) {
  const std::optional<float> dragged_to = slider(label, share, value, kPhotoPanelEms);
  tooltip(purpose);
  return dragged_to;
}

void show_lens(Photo& photo) {
  constexpr float kNearestFocusM = 0.5F;
  constexpr float kFocusOctaves = 10;
  constexpr float kMostBlur = 0.02F;
  constexpr float kSomeBlur = 0.006F;
  constexpr float kMostStops = 3;
  Lens& lens = photo.lens;
  if (const auto share = photo_slider(
          tr("Focus"), std::log2(lens.focus_m / kNearestFocusM) / kFocusOctaves,
          say("{:.1f} m", lens.focus_m), tr("The distance at which the picture is sharp."))) {
    lens.focus_m = kNearestFocusM * std::exp2(*share * kFocusOctaves);
    lens.blur = lens.blur > 0 ? lens.blur : kSomeBlur;
  }
  if (const auto share = photo_slider(tr("Blur"), lens.blur / kMostBlur,
                                      say("{:.0f} %", 100 * lens.blur / kMostBlur),
                                      tr("How soft things are out of focus."))) {
    lens.blur = *share * kMostBlur;
  }
  if (const auto share =
          photo_slider(tr("Exposure"), (lens.stops / kMostStops + 1) / 2,
                       say("{:+.1f}", lens.stops), tr("Makes the picture darker or lighter."))) {
    lens.stops = (2 * *share - 1) * kMostStops;
  }
  const auto ticks = static_cast<Tick>(photo.hour * kTicksPerHour);
  if (const auto share = photo_slider(tr("Time of day"), photo.hour / kHoursPerDay,
                                      clock_time(ticks + kTicksPerDay - kStartOfGame),
                                      tr("Moves the sun for the picture alone."))) {
    photo.hour = std::min(*share, 0.999F) * kHoursPerDay;
  }
}

}  // namespace

void show_photo_controls(Game& game, Photo& photo) {
  if (!photo.shows_controls) {
    return;
  }
  begin_panel("photo", {1, 1});
  const bool is_closed = heading(tr("Photo mode"), kPhotoPanelEms);
  key_tooltip(game, tr("Close"), KeyAction::kPhotoMode);
  show_lens(photo);
  photo.is_wanted = button(tr("Save the picture"), {kPhotoPanelEms, kButtonEms}) || photo.is_wanted;
  tooltip(tr("Writes it into your game folder."));
  wrapped_text(
      say("{} fly · Drag to look · {} saves · {} hides this · {} leaves", movement_keys(game),
          game.key_for(KeyAction::kPhotograph), game.key_for(KeyAction::kHidePhotoPanel),
          game.key_for(game.is_on_a_gamepad() ? KeyAction::kBack : KeyAction::kPhotoMode)),
      kPhotoPanelEms, ink::kFaint);
  end_panel();
  if (is_closed) {
    game.viewpoint().set_photo_mode(false, game.pose());
  }
}

}  // namespace inglewold
