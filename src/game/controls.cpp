#include "game/controls.hpp"

#include <SDL_mouse.h>

namespace inglewold {
namespace {

/// A share of the picture. Less movement than this is an unsteady click, not a drag.
constexpr float kDragThreshold = 0.008F;
constexpr glm::vec2 kRadiansAcrossThePicture{6, 2.5F};
constexpr float kZoomPerNotch = 0.85F;
constexpr float kNotchesPerSecond = 8;
constexpr float kPanDistancesPerSecond = 0.9F;
constexpr float kTurnRadiansPerSecond = 1.8F;

/// Where a ray meets a level plane; none if that is too near the horizon to be steady.
std::optional<glm::vec2> on_level_of_target(const Camera& camera, glm::vec2 on_picture) {
  constexpr float kShallowest = -0.04F;
  const glm::vec3 way = camera.direction_through(on_picture);
  if (way.y > kShallowest) {
    return std::nullopt;
  }
  return place_of(camera.pose.eye + way * ((camera.pose.target.y - camera.pose.eye.y) / way.y));
}

}  // namespace

void Controls::handle(const SDL_Event& event, Tile window_size, bool over_interface) {
  const auto on_picture = [&](int x, int y) {
    return glm::vec2(x, y) / glm::vec2(window_size.x, window_size.y);
  };
  const std::optional<Press> press = inputs_.follow(event, over_interface);
  if (press ? roaming_.press(*press, pointer_) : roaming_.handle(event, over_interface)) {
    held_button_ = 0;
    dragging_ = false;
    return;
  }
  if (press) {
    press_key(*press);
  }
  switch (event.type) {
    case SDL_MOUSEMOTION:
      move_pointer(on_picture(event.motion.x, event.motion.y), over_interface);
      break;
    case SDL_MOUSEBUTTONDOWN:
      move_pointer(on_picture(event.button.x, event.button.y), over_interface);
      if (!over_interface) {
        press_button(event.button.button);
      }
      break;
    case SDL_MOUSEBUTTONUP:
      release_button(event.button.button);
      break;
    case SDL_MOUSEWHEEL:
      zoom(over_interface ? 0 : static_cast<float>(event.wheel.y));
      break;
    case SDL_WINDOWEVENT:
      if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
        call_off_the_drag();
      } else if (event.window.event == SDL_WINDOWEVENT_LEAVE && held_button_ == 0) {
        game_.point_at(std::nullopt);
      }
      break;
    case SDL_QUIT:
      game_.quit();
      break;
    default:
      break;
  }
}

void Controls::set_pace(const Press& press) {
  constexpr std::array kSpeedKeys{KeyAction::kSpeed1, KeyAction::kSpeed2, KeyAction::kSpeed3,
                                  KeyAction::kSpeed4};
  Pace& pace = game_.pace();
  const std::size_t next = (static_cast<std::size_t>(pace.speed) + 1) % kSpeedKeys.size();
  for (std::size_t speed = 0; speed < kSpeedKeys.size(); ++speed) {
    if (press.is(kSpeedKeys[speed]) || (speed == next && press.is(KeyAction::kNextSpeed))) {
      pace.speed = static_cast<Speed>(speed);
      pace.paused = false;
    }
  }
  pace.paused = pace.paused != press.is(KeyAction::kPause);
}

void Controls::press_key(const Press& press) {
  set_pace(press);
  if (press.is(KeyAction::kTurnBuilding)) {
    game_.planner().turn(game_.view());
  } else if (press.is(KeyAction::kUndo) || press.is(KeyAction::kRedo)) {
    game_.retrace(press.is(KeyAction::kUndo) ? Retrace::kUndo : Retrace::kRedo);
  } else if (press.is(KeyAction::kCopy) && !game_.timeline_is_open()) {
    game_.planner().take_tool({Tool::Kind::kCopy});
  } else if (press.is(KeyAction::kMute)) {
    game_.toggle_mute();
  } else if (press.is(KeyAction::kHome)) {
    game_.go_home();
  } else if (press.is(KeyAction::kReadout)) {
    game_.show_next_readout();
  } else if (press.is(KeyAction::kQuickSave)) {
    game_.save(SaveKind::kQuick);
  } else if (press.is(KeyAction::kQuickLoad)) {
    game_.load_quick_save();
  } else if (press.is(KeyAction::kTimeline)) {
    game_.set_timeline_open(!game_.timeline_is_open());
  } else if (press.is(KeyAction::kScreenshot)) {
    wants_screenshot_ = true;
  } else if (press.is(KeyAction::kBack)) {
    step_back();
  } else if (press.is(KeyAction::kMenu) && (press.is_a_button() || !step_back())) {
    // A gamepad has a button of its own for going back.
    game_.set_menu_open(!game_.menu_is_open());
  }
}

/// Backs out of one thing. False if there was none.
bool Controls::step_back() {
  if (game_.doubt()) {
    game_.settle_doubt(false);
  } else if (game_.menu_is_open() || game_.planner().step_back()) {
    game_.set_menu_open(false);
  } else if (game_.timeline_is_open() && !game_.snapshot().timeline.is_in_the_past) {
    game_.set_timeline_open(false);
  } else {
    return false;
  }
  return true;
}

void Controls::move_pointer(glm::vec2 to, bool over_interface) {
  const glm::vec2 from = dragging_ || held_button_ == 0 ? pointer_ : pressed_at_;
  pointer_ = to;
  dragging_ = held_button_ != 0 && (dragging_ || glm::distance(to, pressed_at_) > kDragThreshold);
  const bool uses_a_tool =
      held_button_ == SDL_BUTTON_LEFT && game_.planner().tool().kind != Tool::Kind::kInspect;
  if (dragging_ && held_button_ == SDL_BUTTON_RIGHT) {
    Orbit orbit = game_.orbit();
    orbit.heading -= (to.x - from.x) * kRadiansAcrossThePicture.x;
    orbit.pitch += (to.y - from.y) * kRadiansAcrossThePicture.y;
    game_.jump_to(orbit);
  } else if (dragging_ && !uses_a_tool) {
    game_.planner().cancel_press();
    drag_ground(from, to);
  }
  if (held_button_ == 0 || dragging_) {
    game_.point_at(over_interface && held_button_ == 0 ? std::nullopt : std::optional(to));
  }
}

void Controls::press_button(std::uint8_t button) {
  if (held_button_ != 0) {
    game_.planner().cancel_press();  // A second button calls the drag off.
    return;
  }
  held_button_ = button;
  pressed_at_ = pointer_;
  if (button == SDL_BUTTON_LEFT) {
    game_.planner().press();
  }
}

void Controls::release_button(std::uint8_t button) {
  if (button != held_button_) {
    return;
  }
  if (button == SDL_BUTTON_LEFT) {
    game_.use_tool();
  } else if (button == SDL_BUTTON_RIGHT && !dragging_) {
    game_.planner().step_back();
  }
  held_button_ = 0;
  dragging_ = false;
}

/// The ground that was grabbed stays under the pointer.
void Controls::drag_ground(glm::vec2 from, glm::vec2 to) {
  const std::optional<glm::vec2> grabbed = on_level_of_target(game_.camera(), from);
  const std::optional<glm::vec2> now_under = on_level_of_target(game_.camera(), to);
  if (grabbed && now_under) {
    Orbit orbit = game_.orbit();
    orbit.focus += *grabbed - *now_under;
    game_.jump_to(orbit);
  }
}

/// Zooming in closes on what is under the pointer.
void Controls::zoom(float notches) {
  const Orbit before = game_.orbit();
  Orbit orbit = before;
  orbit.distance_m *= std::pow(kZoomPerNotch, notches);
  orbit = orbit.limited(game_.landscape());
  if (const std::optional<Tile> pointed = game_.planner().pointed().ground;
      pointed && notches > 0) {
    const glm::vec2 way = centre_of(*pointed) - orbit.focus;
    const float within_reach = std::min(1.0F, before.distance_m / (glm::length(way) + 1));
    orbit.focus += way * within_reach * (1 - orbit.distance_m / before.distance_m);
  }
  game_.glide_to(orbit);
}

/// The button's release will go to another window.
void Controls::call_off_the_drag() {
  held_button_ = 0;
  dragging_ = false;
  game_.planner().cancel_press();
}

void Controls::update(float seconds) {
  roaming_.update(seconds);
  if (inputs_.is_idle() || game_.menu_is_open() || game_.viewpoint().is_roaming()) {
    return;
  }
  const glm::vec2 push = inputs_.right_stick() +
                         glm::vec2(inputs_.between(KeyAction::kLeftwards, KeyAction::kRightwards) +
                                       inputs_.between(KeyAction::kPanLeft, KeyAction::kPanRight),
                                   inputs_.between(KeyAction::kForwards, KeyAction::kBackwards) +
                                       inputs_.between(KeyAction::kPanUp, KeyAction::kPanDown));
  const float turn = kTurnRadiansPerSecond * seconds;
  Orbit orbit = game_.orbit();
  if (inputs_.holds(KeyAction::kOrbit)) {
    orbit.heading -= push.x * turn;
    orbit.pitch += push.y * turn / 2;
  } else {
    const glm::vec3 back = heading_vector(orbit.heading);
    orbit.focus += place_of(glm::cross(kUp, back) * push.x + back * push.y) *
                   (kPanDistancesPerSecond * orbit.distance_m * seconds);
  }
  orbit.heading += inputs_.between(KeyAction::kTurnLeft, KeyAction::kTurnRight) * turn;
  orbit.distance_m *=
      std::pow(kZoomPerNotch, inputs_.between(KeyAction::kZoomOut, KeyAction::kZoomIn) *
                                  kNotchesPerSecond * seconds);
  game_.glide_to(orbit);
}

}  // namespace inglewold
