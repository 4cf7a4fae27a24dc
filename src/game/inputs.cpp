#include "game/inputs.hpp"

namespace inglewold {

bool Press::is(KeyAction action) const {
  const Chords& chords = bindings_[action];
  // A walker whose pointer is captured must always have a way to the menu.
  if (action == KeyAction::kMenu && chords[0].code == 0 && chords[1].code == 0 &&
      chord_.code == SDL_SCANCODE_ESCAPE) {
    return true;
  }
  return (row_of(action).applies & doing_) != 0 && std::ranges::count(chords, chord_) > 0;
}

std::optional<std::pair<Chord, bool>> button_of(const SDL_Event& event) {
  const bool is_down = event.type == SDL_CONTROLLERBUTTONDOWN;
  if ((is_down || event.type == SDL_CONTROLLERBUTTONUP) &&
      event.cbutton.button <= SDL_CONTROLLER_BUTTON_DPAD_RIGHT) {
    return std::pair(Chord::of_button(event.cbutton.button), is_down);
  }
  if (event.type == SDL_CONTROLLERAXISMOTION &&
      event.caxis.axis >= SDL_CONTROLLER_AXIS_TRIGGERLEFT) {
    const bool is_left = event.caxis.axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT;
    return std::pair(Chord{is_left ? Chord::kLeftTrigger : Chord::kRightTrigger},
                     event.caxis.value > INT16_MAX / 3);
  }
  return std::nullopt;
}

unsigned Inputs::doing() const {
  const Viewpoint& viewpoint = game_.viewpoint();
  if (game_.menu_is_open()) {
    return during::kMenu;
  }
  if (viewpoint.photo()) {
    return during::kPhoto;
  }
  if (viewpoint.is_walking()) {
    return during::kWalking;
  }
  return viewpoint.is_roaming() ? during::kRoaming : during::kPlanning;
}

std::optional<Press> Inputs::follow_key(const SDL_KeyboardEvent& key, bool is_taken) {
  const Bindings& bindings = game_.settings().keys;
  const Chord chord = Chord::of_key(key.keysym);
  // Ctrl may be held for a reason of its own, such as crouching.
  const bool is_a_shortcut = chord.with_control && bindings.is_bound(chord, doing());
  const bool switches_windows =
      key.keysym.scancode == SDL_SCANCODE_TAB && (key.keysym.mod & (KMOD_ALT | KMOD_GUI)) != 0;
  const bool is_down = key.type == SDL_KEYDOWN && !is_taken && !switches_windows;
  if (key.repeat != 0 || key.keysym.scancode == SDL_SCANCODE_UNKNOWN) {
    return std::nullopt;
  }
  game_.set_on_a_gamepad(false);
  held_[key.keysym.scancode] = is_down && !is_a_shortcut;
  if (key.type == SDL_KEYUP || is_a_shortcut) {
    shortcut_ = is_down ? chord : Chord{};
  }
  if (!is_down) {
    return std::nullopt;
  }
  return Press(bindings, is_a_shortcut ? chord : Chord{key.keysym.scancode}, doing());
}

std::optional<Press> Inputs::follow(const SDL_Event& event, bool is_taken) {
  if (event.type == SDL_KEYDOWN || event.type == SDL_KEYUP) {
    return follow_key(event.key, is_taken);
  }
  if (const auto button = button_of(event)) {
    const auto [chord, is_down] = *button;
    const bool was_down = held_[chord.code];
    held_[chord.code] = is_down && !is_taken;
    game_.set_on_a_gamepad(is_down || game_.is_on_a_gamepad());
    if (held_[chord.code] && !was_down) {
      return Press(game_.settings().keys, chord, doing());
    }
  } else if (event.type == SDL_CONTROLLERAXISMOTION) {
    axes_[event.caxis.axis] = is_taken ? 0 : static_cast<float>(event.caxis.value) / INT16_MAX;
  } else if (event.type == SDL_CONTROLLERDEVICEREMOVED) {
    let_go();
  } else if (event.type == SDL_MOUSEBUTTONDOWN && event.button.which != kGamepadsMouse) {
    game_.set_on_a_gamepad(false);
  }
  return std::nullopt;
}

void Inputs::let_go() {
  held_.reset();
  shortcut_ = {};
  axes_ = {};
}

bool Inputs::holds(KeyAction action) const {
  return std::ranges::any_of(game_.settings().keys[action], [&](const Chord& chord) {
    return chord.with_control ? chord == shortcut_ : held_[chord.code];
  });
}

float Inputs::between(KeyAction less, KeyAction more) const {
  return static_cast<float>(holds(more)) - static_cast<float>(holds(less));
}

glm::vec2 Inputs::left_stick() const {
  return shaped_tilt({axes_[SDL_CONTROLLER_AXIS_LEFTX], axes_[SDL_CONTROLLER_AXIS_LEFTY]},
                     game_.viewpoint().on_foot().walker().tuning());
}

glm::vec2 Inputs::right_stick() const {
  return shaped_tilt({axes_[SDL_CONTROLLER_AXIS_RIGHTX], axes_[SDL_CONTROLLER_AXIS_RIGHTY]},
                     game_.viewpoint().on_foot().walker().tuning());
}

}  // namespace inglewold
