#include "ui/sound_page.hpp"

#include "core/input_error.hpp"
#include "core/text.hpp"
#include "game/viewpoint_controls.hpp"
#include "ui/widgets.hpp"

namespace inglewold {
namespace {

void show_volume(Game& game, const char* label, const std::string& key, int& percent) {
  if (const auto share = slider(label, share_of(percent, 100), say("{} %", percent), kDialogEms)) {
    percent = static_cast<int>(std::lround(100 * *share));
  }
  if (ImGui::IsItemDeactivated()) {
    game.keep_setting("sound." + key, std::to_string(percent));
  }
}

void show_missing_device(Game& game) {
  constexpr float kExplainedS = 10;
  wrapped_text(tr("There is no sound device, so the game is silent."), kDialogEms, ink::kWarning);
  if (button(tr("Look for one again"), {kDialogEms, kButtonEms})) {
    try {
      game.hear_through(Speakers::of_this_computer());
    } catch (const InputError& error) {
      game.notify(error.what(), kExplainedS);
    }
  }
}

}  // namespace

bool show_sound_page(Game& game) {
  const std::array<const char*, kBusCount> labels{tr("Ambience"), tr("Water"), tr("Footsteps"),
                                                  tr("Village"),  tr("Music"), tr("Interface")};
  Volumes& volumes = game.viewpoint().settings().volumes;
  const bool is_closed = heading(tr("Sound"), kDialogEms);
  if (game.mixer() == nullptr) {
    show_missing_device(game);
  }
  show_volume(game, tr("Everything"), "master", volumes.master);
  ImGui::Separator();
  for (int bus = 0; bus < kBusCount; ++bus) {
    show_volume(game, labels[bus], kBusNames[bus], volumes.buses[bus]);
  }
  if (button(say("Mute ({})", key_label(SDL_SCANCODE_M)), {kDialogEms, kButtonEms},
             volumes.is_muted)) {
    game.toggle_mute();
  }
  return is_closed;
}

}  // namespace inglewold
