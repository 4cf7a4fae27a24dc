#include "ui/pad_pointer.hpp"

#include <SDL.h>
#include <imgui_internal.h>

#include "game/inputs.hpp"
#include "ui/theme.hpp"

namespace inglewold {
namespace {

constexpr float kPadDeadZone = 0.2F;

void open_every_gamepad() {
  for (int device = 0; device < SDL_NumJoysticks(); ++device) {
    if (SDL_GameControllerFromInstanceID(SDL_JoystickGetDeviceInstanceID(device)) == nullptr) {
      SDL_GameControllerOpen(device);
    }
  }
}

std::optional<Tile> way_of_the_dpad(std::uint8_t button) {
  constexpr std::array<Tile, 4> kWays{{{0, -1}, {0, 1}, {-1, 0}, {1, 0}}};
  const std::size_t place = button - SDL_CONTROLLER_BUTTON_DPAD_UP;
  return place < kWays.size() ? std::optional(kWays[place]) : std::nullopt;
}

glm::vec2 pixels_of_the_screen() {
  return {ImGui::GetIO().DisplaySize.x, ImGui::GetIO().DisplaySize.y};
}

ImGuiWindow* scrolling_list_at(glm::vec2 pixel) {
  const ImVector<ImGuiWindow*>& windows = ImGui::GetCurrentContext()->Windows;
  const auto* const found = std::ranges::find_if(windows, [&](const ImGuiWindow* window) {
    return window->Active && window->ScrollbarY && window->Rect().Contains({pixel.x, pixel.y});
  });
  return found == windows.end() ? nullptr : *found;
}

bool lies_under(const Caption& caption, glm::vec2 pixel) {
  return glm::all(glm::lessThanEqual(glm::abs(pixel - caption.middle), caption.size / 2.0F));
}

/// The nearest control that lies wholly that way. A pixel by which one is out of line counts as
/// `cost_of_a_gap` pixels of distance.
const Caption* control_towards(glm::vec2 way, glm::vec2 from, const Transcript& transcript,
                               const ImRect& within, float cost_of_a_gap) {
  constexpr float kCostOfASlant = 0.02F;
  const glm::vec2 across = glm::abs(glm::vec2(way.y, way.x));
  const Caption* best = nullptr;
  float least = FLT_MAX;
  for (const Caption& caption : transcript) {
    const glm::vec2 off = caption.middle - from;
    const float ahead = glm::dot(off, way) - glm::dot(caption.size, glm::abs(way)) / 2;
    const float slant = glm::dot(glm::abs(off), across);
    const float gap = std::max(0.0F, slant - glm::dot(caption.size, across) / 2);
    const float cost = ahead + cost_of_a_gap * gap + kCostOfASlant * slant;
    if (caption.is_control && !caption.is_clipped && ahead > 0 && cost < least &&
        within.Contains(ImVec2(caption.middle.x, caption.middle.y))) {
      best = &caption;
      least = cost;
    }
  }
  return best;
}

/// Where a step sideways takes the knob of a slider under the pointer, unless that is at its end.
std::optional<glm::vec2> nudged_knob(glm::vec2 way, glm::vec2 from, const Transcript& transcript) {
  constexpr float kNudges = 20;
  for (const Caption& caption : transcript) {
    if (caption.track && way.x != 0 && lies_under(caption, from)) {
      const auto [left, right, knob] = *caption.track;
      const float to = std::clamp(knob + way.x * (right - left) / kNudges, left, right);
      return std::abs(to - knob) < 1 ? std::nullopt
                                     : std::optional(glm::vec2(to, caption.middle.y));
    }
  }
  return std::nullopt;
}

}  // namespace

PadPointer::PadPointer() {
  open_every_gamepad();
}

PadPointer::~PadPointer() {
  set_in_use(false);
}

void PadPointer::set_in_use(bool is) {
  if (std::exchange(is_in_use_, is) != is) {
    SDL_ShowCursor(is ? SDL_DISABLE : SDL_ENABLE);
  }
}

bool PadPointer::handle(const SDL_Event& event, Tile window_size) {
  window_size_ = window_size;
  if (event.type == SDL_CONTROLLERDEVICEADDED) {
    open_every_gamepad();
  } else if (event.type == SDL_CONTROLLERDEVICEREMOVED) {
    SDL_GameControllerClose(SDL_GameControllerFromInstanceID(event.cdevice.which));
  } else if (event.type == SDL_MOUSEMOTION && event.motion.which != kGamepadsMouse) {
    on_picture_ =
        glm::vec2(event.motion.x, event.motion.y) / glm::vec2(window_size.x, window_size.y);
    set_in_use(false);
  } else if (event.type == SDL_CONTROLLERBUTTONDOWN || event.type == SDL_CONTROLLERBUTTONUP) {
    return handle_button(event.cbutton.button, event.type == SDL_CONTROLLERBUTTONDOWN);
  } else if (event.type == SDL_CONTROLLERAXISMOTION) {
    return handle_axis(event.caxis.axis, static_cast<float>(event.caxis.value) / INT16_MAX);
  }
  // The releases will not come.
  if (event.type == SDL_CONTROLLERDEVICEREMOVED ||
      (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_FOCUS_LOST)) {
    tilt_ = {};
    scroll_tilt_ = 0;
    held_step_.reset();
    send_button(false);
  }
  return false;
}

bool PadPointer::handle_button(std::uint8_t button, bool is_down) {
  constexpr float kFirstRepeatS = 0.4F;
  const std::optional<Tile> way = way_of_the_dpad(button);
  if (!is_down) {
    held_step_ = way == held_step_ ? std::nullopt : held_step_;
    send_button(is_pressed_ && button != SDL_CONTROLLER_BUTTON_A);
    return false;
  }
  set_in_use(true);
  if (share_ == PadShare::kNothing) {
    return false;
  }
  if (way) {
    steps_.push_back(*way);
    held_step_ = way;
    until_repeat_s_ = kFirstRepeatS;
  } else if (keyboard_.is_open()) {
    keyboard_.press(button);
  } else if (button == SDL_CONTROLLER_BUTTON_A) {
    send_button(true);
  } else {
    return false;
  }
  return true;
}

bool PadPointer::handle_axis(std::uint8_t axis, float tilt) {
  if (axis <= SDL_CONTROLLER_AXIS_LEFTY) {
    tilt_[axis] = tilt;
    return false;
  }
  const bool scrolls = share_ == PadShare::kAll && axis <= SDL_CONTROLLER_AXIS_RIGHTY &&
                       scrolling_list_at(pixel()) != nullptr;
  if (axis == SDL_CONTROLLER_AXIS_RIGHTY) {
    scroll_tilt_ = scrolls && std::abs(tilt) > kPadDeadZone ? tilt : 0;
  }
  return scrolls;
}

glm::vec2 PadPointer::pixel() const {
  return on_picture_ * pixels_of_the_screen();
}

void PadPointer::go_to(glm::vec2 to) {
  const glm::vec2 window(window_size_.x, window_size_.y);
  const glm::ivec2 from = glm::round(on_picture_ * window);
  on_picture_ = glm::clamp(to / pixels_of_the_screen(), glm::vec2(0), (window - 1.0F) / window);
  const glm::ivec2 at = glm::round(on_picture_ * window);
  SDL_Event event{.motion = {.type = SDL_MOUSEMOTION,
                             .which = kGamepadsMouse,
                             .x = at.x,
                             .y = at.y,
                             .xrel = at.x - from.x,
                             .yrel = at.y - from.y}};
  SDL_PushEvent(&event);
}

void PadPointer::send_button(bool is_down) {
  if (std::exchange(is_pressed_, is_down) == is_down) {
    return;
  }
  const glm::ivec2 at = glm::round(on_picture_ * glm::vec2(window_size_.x, window_size_.y));
  SDL_Event event{.button = {.type = is_down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                             .which = kGamepadsMouse,
                             .button = SDL_BUTTON_LEFT,
                             .x = at.x,
                             .y = at.y}};
  SDL_PushEvent(&event);
}

/// A slight tilt is slow enough for a single tile.
void PadPointer::glide(float seconds) {
  constexpr float kHeightsPerSecond = 1.1F;
  const float length = glm::length(tilt_);
  if (share_ == PadShare::kAll && length > kPadDeadZone) {
    const float push = std::min(1.0F, (length - kPadDeadZone) / (1 - kPadDeadZone));
    set_in_use(true);
    go_to(pixel() +
          tilt_ / length *
              (push * push * kHeightsPerSecond * speed_ * seconds * pixels_of_the_screen().y));
  }
}

void PadPointer::scroll(float seconds) {
  constexpr float kNotchesPerSecond = 8;
  notches_ -= scroll_tilt_ * kNotchesPerSecond * seconds;
  if (const int whole = static_cast<int>(notches_); whole != 0) {
    notches_ -= static_cast<float>(whole);
    SDL_Event event{.wheel = {.type = SDL_MOUSEWHEEL, .which = kGamepadsMouse, .y = whole}};
    SDL_PushEvent(&event);
  }
}

void PadPointer::repeat_step(float seconds) {
  constexpr float kRepeatS = 0.12F;
  until_repeat_s_ -= seconds;
  if (held_step_ && until_repeat_s_ <= 0 && steps_.empty()) {
    steps_.push_back(*held_step_);
    until_repeat_s_ = kRepeatS;
  }
}

bool PadPointer::step(Tile way, const Transcript& transcript) {
  constexpr float kScrollEms = 3;
  // A step passes over no row of a list, and sideways it keeps to its row.
  constexpr float kGapInAList = 0.03F;
  constexpr float kGapUpOrDown = 1.5F;
  constexpr float kGapSideways = 20;
  const glm::vec2 direction(way.x, way.y);
  const glm::vec2 from = pixel();
  if (const std::optional<glm::vec2> knob = nudged_knob(direction, from, transcript)) {
    go_to(*knob);
    send_button(true);
    send_button(false);
    return true;
  }
  const Caption* next = nullptr;
  if (ImGuiWindow* list = scrolling_list_at(from); list != nullptr && way.y != 0) {
    next = control_towards(direction, from, transcript, list->Rect(), kGapInAList);
    const float to =
        std::clamp(list->Scroll.y + direction.y * ems(kScrollEms), 0.0F, list->ScrollMax.y);
    if (next == nullptr && std::abs(to - list->Scroll.y) >= 1) {
      // The pointer rides along on its row, as far as the list's edge.
      go_to({from.x, std::clamp(from.y - (to - list->Scroll.y), list->Rect().Min.y + 1,
                                list->Rect().Max.y - 2)});
      ImGui::SetScrollY(list, to);
      return false;
    }
  }
  if (next == nullptr) {
    next = control_towards(direction, from, transcript, {{}, ImGui::GetIO().DisplaySize},
                           way.x == 0 ? kGapUpOrDown : kGapSideways);
  }
  if (next != nullptr) {
    go_to({next->track ? next->track->knob : next->middle.x, next->middle.y});
  }
  return true;
}

void PadPointer::move(float seconds, const Transcript& transcript) {
  constexpr float kLongestS = 0.1F;
  seconds = std::min(seconds, kLongestS);
  keyboard_.follow(is_in_use_);
  if (share_ == PadShare::kNothing) {
    steps_.clear();
    held_step_.reset();
  }
  repeat_step(seconds);
  if (keyboard_.is_open()) {
    for (; !steps_.empty(); steps_.pop_front()) {
      keyboard_.step(steps_.front());
    }
  } else {
    glide(seconds);
    scroll(seconds);
  }
  if (is_listening_ && !steps_.empty() && step(steps_.front(), transcript)) {
    steps_.pop_front();
    is_listening_ = false;  // A slider takes a frame to show what the step did.
  } else {
    is_listening_ = !steps_.empty();
  }
}

void PadPointer::draw() const {
  if (keyboard_.is_open()) {
    keyboard_.draw();
  } else if (is_in_use_ && share_ != PadShare::kNothing) {
    const ImVec2 tip(pixel().x, pixel().y);
    const std::array<ImVec2, 3> corners{
        {tip, {tip.x + ems(0.95F), tip.y + ems(0.85F)}, {tip.x + ems(0.1F), tip.y + ems(1.3F)}}};
    ImDrawList& list = *ImGui::GetForegroundDrawList();
    list.AddTriangleFilled(corners[0], corners[1], corners[2], ink::kGold);
    list.AddTriangle(corners[0], corners[1], corners[2], ink::kText, ems(0.12F));
  }
}

}  // namespace inglewold
