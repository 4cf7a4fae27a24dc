#include "game/viewpoint_controls.hpp"

#include "game/viewpoint_choice.hpp"

namespace inglewold {
namespace {

bool backs_out_of_a_camera(const Press& press) {
  return press.is(KeyAction::kBack) || (press.is(KeyAction::kMenu) && !press.is_a_button());
}

}  // namespace

bool RoamingControls::press(const Press& press, glm::vec2 pointer) {
  return !game_.menu_is_open() && !game_.doubt() &&
         (choose_by_key(press, pointer) || (is_live() && press_key(press)));
}

bool RoamingControls::handle(const SDL_Event& event, bool over_interface) {
  switch (event.type) {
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
        // The releases will go to another window, and nothing must drift until they come back.
        inputs_.let_go();
        dragged_from_.reset();
        settling_frames_ = 2;
      }
      return false;
    default:
      return false;
  }
}

void RoamingControls::toggle_walking(glm::vec2 pointer) {
  const bool was_walking = viewpoint_.mode() == CameraMode::kWalking;
  sprint_is_on_ = crouch_is_on_ = false;
  choose_camera(game_, was_walking ? CameraMode::kPlanning : CameraMode::kWalking,
                viewpoint_.is_roaming() ? glm::vec2(0.5F) : pointer);
}

bool RoamingControls::choose_by_key(const Press& press, glm::vec2 pointer) {
  const CameraMode mode = viewpoint_.mode();
  if (press.is(KeyAction::kWalk)) {
    toggle_walking(pointer);
  } else if (press.is(KeyAction::kPhotoMode)) {
    game_.point_at(std::nullopt);
    viewpoint_.set_photo_mode(!viewpoint_.photo(), game_.pose());
  } else if (press.is(KeyAction::kNextCamera) && mode != CameraMode::kWalking) {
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

bool RoamingControls::press_walking_key(const Press& press) {
  if (press.is(KeyAction::kJump)) {
    viewpoint_.wish().jumps = true;
  } else if (press.is(KeyAction::kAct)) {
    viewpoint_.on_foot().act(game_.snapshot());
  } else if (press.is(KeyAction::kStrike)) {
    viewpoint_.on_foot().strike(game_.snapshot());
  } else if (press.is(KeyAction::kSprint)) {
    sprint_is_on_ = !sprint_is_on_;
  } else if (press.is(KeyAction::kCrouch)) {
    crouch_is_on_ = !crouch_is_on_;
  } else {
    return false;
  }
  return true;
}

bool RoamingControls::press_photo_key(const Press& press, Photo& photo) {
  if (press.is(KeyAction::kScreenshot) || press.is(KeyAction::kPhotograph)) {
    photo.is_wanted = true;
  } else if (press.is(KeyAction::kHidePhotoPanel)) {
    photo.shows_controls = !photo.shows_controls;
  } else if (backs_out_of_a_camera(press)) {
    viewpoint_.set_photo_mode(false, game_.pose());
  } else {
    return false;
  }
  return true;
}

bool RoamingControls::press_key(const Press& press) {
  if (std::optional<Photo>& photo = viewpoint_.photo()) {
    return press_photo_key(press, *photo);
  }
  // The timeline and the way home are the planning view's, which then takes the key.
  if (press.is(KeyAction::kHome) || press.is(KeyAction::kTimeline)) {
    choose_camera(game_, CameraMode::kPlanning);
    return false;
  }
  if (viewpoint_.is_walking()) {
    return press_walking_key(press);
  }
  if (backs_out_of_a_camera(press)) {
    choose_camera(game_, CameraMode::kPlanning);
  } else if (press.is(KeyAction::kPanRight) || press.is(KeyAction::kPanDown)) {
    viewpoint_.step(1);
  } else if (press.is(KeyAction::kPanLeft) || press.is(KeyAction::kPanUp)) {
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
  glm::vec2 turning = inputs_.right_stick();
  if (viewpoint_.mode() != CameraMode::kFollowing || viewpoint_.photo()) {
    turning += glm::vec2(inputs_.between(KeyAction::kPanLeft, KeyAction::kPanRight),
                         inputs_.between(KeyAction::kPanUp, KeyAction::kPanDown)) /
               2.0F;
  }
  viewpoint_.turn(turning * (tuning.stick_turn_per_s * seconds));

  wish.move = glm::vec2(inputs_.between(KeyAction::kLeftwards, KeyAction::kRightwards),
                        inputs_.between(KeyAction::kBackwards, KeyAction::kForwards)) +
              inputs_.left_stick() * glm::vec2(1, -1);
  wish.rise = inputs_.between(KeyAction::kSink, KeyAction::kRise);
  wish.hurries = settings.toggles_sprint && viewpoint_.is_walking()
                     ? sprint_is_on_
                     : inputs_.holds(KeyAction::kSprint);
  wish.crouches = settings.toggles_crouch ? crouch_is_on_ : inputs_.holds(KeyAction::kCrouch);
  sprint_is_on_ = sprint_is_on_ && settings.toggles_sprint;
  crouch_is_on_ = crouch_is_on_ && settings.toggles_crouch;
}

}  // namespace inglewold
