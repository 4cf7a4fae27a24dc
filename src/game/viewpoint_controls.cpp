#include "game/viewpoint_controls.hpp"

#include "game/viewpoint_choice.hpp"

namespace inglewold {

std::string key_label(SDL_Scancode place, SDL_Keycode (*layout)(SDL_Scancode)) {
  const std::string marked = SDL_GetKeyName(layout(place));
  return marked.empty() ? SDL_GetScancodeName(place) : marked;
}

bool RoamingControls::handle(const SDL_Event& event, bool over_interface, glm::vec2 pointer) {
  switch (event.type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
      keys_[event.key.keysym.scancode] = event.type == SDL_KEYDOWN;
      return event.type == SDL_KEYDOWN && event.key.repeat == 0 && !game_.menu_is_open() &&
             !game_.doubt() &&
             (choose_by_key(event.key.keysym, pointer) ||
              (is_live() && press_key(event.key.keysym.scancode)));
    case SDL_MOUSEMOTION:
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
    case SDL_MOUSEWHEEL:
      handle_mouse(event, over_interface);
      return viewpoint_.is_roaming();
    case SDL_WINDOWEVENT:
      if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST ||
          event.window.event == SDL_WINDOWEVENT_FOCUS_GAINED) {
        has_focus_ = event.window.event == SDL_WINDOWEVENT_FOCUS_GAINED;
        let_go();
      }
      return false;
    default:
      handle_pad(event);
      return false;
  }
}

/// The releases will go to another window, and nothing must drift until they come back.
void RoamingControls::let_go() {
  keys_.reset();
  buttons_.reset();
  axes_ = {};
  dragged_from_.reset();
  settling_frames_ = 2;
}

void RoamingControls::toggle_walking(glm::vec2 pointer) {
  const bool was_walking = viewpoint_.mode() == CameraMode::kWalking;
  sprint_is_on_ = crouch_is_on_ = false;
  choose_camera(game_, was_walking ? CameraMode::kPlanning : CameraMode::kWalking,
                viewpoint_.is_roaming() ? glm::vec2(0.5F) : pointer);
}

bool RoamingControls::choose_by_key(const SDL_Keysym& key, glm::vec2 pointer) {
  const CameraMode mode = viewpoint_.mode();
  if (key.scancode == SDL_SCANCODE_TAB && (key.mod & (KMOD_ALT | KMOD_GUI)) == 0) {
    toggle_walking(pointer);
  } else if (key.scancode == SDL_SCANCODE_F2) {
    game_.point_at(std::nullopt);
    viewpoint_.set_photo_mode(!viewpoint_.photo(), game_.pose());
  } else if (key.scancode == SDL_SCANCODE_V && mode != CameraMode::kWalking) {
    const int after = std::max(static_cast<int>(mode), static_cast<int>(CameraMode::kWalking)) + 1;
    const bool skips_following = mode == CameraMode::kPlanning && game_.village().folk.empty();
    choose_camera(game_, mode == CameraMode::kEvening
                             ? CameraMode::kPlanning
                             : static_cast<CameraMode>(after + (skips_following ? 1 : 0)));
  } else {
    return false;
  }
  dragged_from_.reset();
  return true;
}

bool RoamingControls::press_walking_key(SDL_Scancode key) {
  if (key == SDL_SCANCODE_SPACE) {
    viewpoint_.wish().jumps = true;
  } else if (key == SDL_SCANCODE_E) {
    viewpoint_.on_foot().act(game_.snapshot());
  } else if (key == SDL_SCANCODE_Q) {
    viewpoint_.on_foot().strike(game_.snapshot());
  } else if (key == SDL_SCANCODE_LSHIFT || key == SDL_SCANCODE_RSHIFT) {
    sprint_is_on_ = !sprint_is_on_;
  } else if (key == SDL_SCANCODE_C) {
    crouch_is_on_ = !crouch_is_on_;
  } else {
    return false;
  }
  return true;
}

bool RoamingControls::press_photo_key(SDL_Scancode key, Photo& photo) {
  if (key == SDL_SCANCODE_F12 || key == SDL_SCANCODE_RETURN) {
    photo.is_wanted = true;
  } else if (key == SDL_SCANCODE_H) {
    photo.shows_controls = !photo.shows_controls;
  } else if (key == SDL_SCANCODE_ESCAPE) {
    viewpoint_.set_photo_mode(false, game_.pose());
  }
  return key != SDL_SCANCODE_F3 && key != SDL_SCANCODE_F5;
}

bool RoamingControls::press_key(SDL_Scancode key) {
  if (std::optional<Photo>& photo = viewpoint_.photo()) {
    return press_photo_key(key, *photo);
  }
  // The timeline and the way home are the planning view's, which then takes the key.
  if (key == SDL_SCANCODE_HOME || (key == SDL_SCANCODE_T && !viewpoint_.is_walking())) {
    choose_camera(game_, CameraMode::kPlanning);
    return false;
  }
  if (viewpoint_.is_walking()) {
    return press_walking_key(key) || key == SDL_SCANCODE_T;
  }
  if (key == SDL_SCANCODE_ESCAPE) {
    choose_camera(game_, CameraMode::kPlanning);
  } else if (key == SDL_SCANCODE_RIGHT || key == SDL_SCANCODE_DOWN) {
    viewpoint_.step(1);
  } else if (key == SDL_SCANCODE_LEFT || key == SDL_SCANCODE_UP) {
    viewpoint_.step(-1);
  } else {
    return false;
  }
  return true;
}

void RoamingControls::handle_mouse(const SDL_Event& event, bool over_interface) {
  const float per_count = viewpoint_.on_foot().walker().tuning().turn_per_count;
  if (!is_live() || !has_focus_ || event.type == SDL_MOUSEBUTTONUP) {
    dragged_from_.reset();
  } else if (event.type == SDL_MOUSEBUTTONDOWN && is_captured_) {
    if (event.button.button == SDL_BUTTON_LEFT && viewpoint_.is_walking() &&
        settling_frames_ == 0) {
      viewpoint_.on_foot().strike(game_.snapshot());
    }
  } else if (event.type == SDL_MOUSEBUTTONDOWN && !over_interface) {
    dragged_from_ = glm::vec2(event.button.x, event.button.y);
  } else if (event.type == SDL_MOUSEMOTION && is_captured_ && settling_frames_ == 0) {
    viewpoint_.turn(glm::vec2(event.motion.xrel, event.motion.yrel) * per_count);
  } else if (event.type == SDL_MOUSEMOTION && dragged_from_) {
    // A pointer that is not captured may report any relative motion, so its place is used.
    const glm::vec2 to(event.motion.x, event.motion.y);
    viewpoint_.turn((to - *dragged_from_) * (2 * per_count));
    dragged_from_ = to;
  }
}

void RoamingControls::press_pad_button(std::uint8_t button) {
  static constexpr auto kAsKeys = std::to_array<std::pair<std::uint8_t, SDL_Scancode>>(
      {{SDL_CONTROLLER_BUTTON_A, SDL_SCANCODE_SPACE},
       {SDL_CONTROLLER_BUTTON_B, SDL_SCANCODE_C},
       {SDL_CONTROLLER_BUTTON_X, SDL_SCANCODE_E},
       {SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, SDL_SCANCODE_Q},
       {SDL_CONTROLLER_BUTTON_LEFTSTICK, SDL_SCANCODE_LSHIFT},
       {SDL_CONTROLLER_BUTTON_DPAD_LEFT, SDL_SCANCODE_LEFT},
       {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, SDL_SCANCODE_RIGHT}});
  if (button == SDL_CONTROLLER_BUTTON_START) {
    game_.set_menu_open(!game_.menu_is_open());
  } else if (button == SDL_CONTROLLER_BUTTON_Y && !game_.menu_is_open() && !game_.doubt()) {
    toggle_walking(glm::vec2(0.5F));
  }
  for (const auto& [pressed, key] : kAsKeys) {
    if (pressed == button && is_live()) {
      press_key(key);
    }
  }
}

void RoamingControls::handle_pad(const SDL_Event& event) {
  const bool is_press = event.type == SDL_CONTROLLERBUTTONDOWN;
  if (event.type == SDL_CONTROLLERDEVICEADDED) {
    SDL_GameControllerOpen(event.cdevice.which);
  } else if (event.type == SDL_CONTROLLERDEVICEREMOVED) {
    SDL_GameControllerClose(SDL_GameControllerFromInstanceID(event.cdevice.which));
    buttons_.reset();
    axes_ = {};
  } else if (event.type == SDL_CONTROLLERAXISMOTION && event.caxis.axis < axes_.size()) {
    axes_[event.caxis.axis] = static_cast<float>(event.caxis.value) / INT16_MAX;
  } else if ((is_press || event.type == SDL_CONTROLLERBUTTONUP) &&
             event.cbutton.button < buttons_.size()) {
    buttons_[event.cbutton.button] = is_press;
    if (is_press) {
      press_pad_button(event.cbutton.button);
    }
  }
}

/// A refusal stands until capture is next wanted anew.
void RoamingControls::tend_capture() {
  const bool is_wanted = is_live() && has_focus_ && !viewpoint_.photo() &&
                         (viewpoint_.is_walking() || viewpoint_.mode() == CameraMode::kFree);
  settling_frames_ = std::max(0, settling_frames_ - 1);
  if (std::exchange(wanted_capture_, is_wanted) != is_wanted) {
    is_captured_ = capture_ && capture_(is_wanted) && is_wanted;
    settling_frames_ = 2;
    dragged_from_.reset();
  }
}

void RoamingControls::update(float seconds) {
  tend_capture();
  Wish& wish = viewpoint_.wish();
  if (!is_live()) {
    wish = {};
    return;
  }
  const WalkerTuning& tuning = viewpoint_.on_foot().walker().tuning();
  const Settings& settings = viewpoint_.settings();
  const auto between = [this](SDL_Scancode less, SDL_Scancode more) {
    return static_cast<float>(keys_[more]) - static_cast<float>(keys_[less]);
  };
  const auto stick = [&](SDL_GameControllerAxis across, SDL_GameControllerAxis down) {
    return shaped_tilt({axes_[across], axes_[down]}, tuning);
  };
  glm::vec2 turning = stick(SDL_CONTROLLER_AXIS_RIGHTX, SDL_CONTROLLER_AXIS_RIGHTY);
  if (viewpoint_.mode() != CameraMode::kFollowing || viewpoint_.photo()) {
    turning += glm::vec2(between(SDL_SCANCODE_LEFT, SDL_SCANCODE_RIGHT),
                         between(SDL_SCANCODE_UP, SDL_SCANCODE_DOWN)) /
               2.0F;
  }
  viewpoint_.turn(turning * (tuning.stick_turn_per_s * seconds));

  wish.move =
      glm::vec2(between(SDL_SCANCODE_A, SDL_SCANCODE_D), between(SDL_SCANCODE_S, SDL_SCANCODE_W)) +
      stick(SDL_CONTROLLER_AXIS_LEFTX, SDL_CONTROLLER_AXIS_LEFTY) * glm::vec2(1, -1);
  wish.rise = between(SDL_SCANCODE_Q, SDL_SCANCODE_E);
  wish.hurries = settings.toggles_sprint && viewpoint_.is_walking()
                     ? sprint_is_on_
                     : keys_[SDL_SCANCODE_LSHIFT] || keys_[SDL_SCANCODE_RSHIFT] ||
                           buttons_[SDL_CONTROLLER_BUTTON_LEFTSTICK];
  wish.crouches = settings.toggles_crouch
                      ? crouch_is_on_
                      : keys_[SDL_SCANCODE_C] || buttons_[SDL_CONTROLLER_BUTTON_B];
  sprint_is_on_ = sprint_is_on_ && settings.toggles_sprint;
  crouch_is_on_ = crouch_is_on_ && settings.toggles_crouch;
}

}  // namespace inglewold
