// The table of all that can be bound to a key or a gamepad's button.

#include <algorithm>

#include "core/language.hpp"
#include "game/key_bindings.hpp"

namespace inglewold {
namespace {

constexpr Chord kNoButton{};
constexpr Chord kPadA = Chord::of_button(SDL_CONTROLLER_BUTTON_A);
constexpr Chord kPadB = Chord::of_button(SDL_CONTROLLER_BUTTON_B);
constexpr Chord kPadX = Chord::of_button(SDL_CONTROLLER_BUTTON_X);
constexpr Chord kPadY = Chord::of_button(SDL_CONTROLLER_BUTTON_Y);
constexpr Chord kPadBack = Chord::of_button(SDL_CONTROLLER_BUTTON_BACK);
constexpr Chord kPadStart = Chord::of_button(SDL_CONTROLLER_BUTTON_START);
constexpr Chord kPadL3 = Chord::of_button(SDL_CONTROLLER_BUTTON_LEFTSTICK);
constexpr Chord kPadR3 = Chord::of_button(SDL_CONTROLLER_BUTTON_RIGHTSTICK);
constexpr Chord kPadLb = Chord::of_button(SDL_CONTROLLER_BUTTON_LEFTSHOULDER);
constexpr Chord kPadRb = Chord::of_button(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
constexpr Chord kPadLeft = Chord::of_button(SDL_CONTROLLER_BUTTON_DPAD_LEFT);
constexpr Chord kPadRight = Chord::of_button(SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
constexpr Chord kPadLt{Chord::kLeftTrigger};
constexpr Chord kPadRt{Chord::kRightTrigger};

constexpr Chords on_key(int key, Chord button = kNoButton, int second_key = 0) {
  return {Chord{key}, Chord{second_key}, button};
}

constexpr unsigned kFromAbove = during::kPlanning | during::kRoaming;
constexpr unsigned kOutsidePhotos = kFromAbove | during::kWalking;
constexpr unsigned kInFlight = during::kRoaming | during::kPhoto;

// clang-format off
constexpr auto kKeyActionRows = std::to_array<KeyActionRow>({
  {KeyAction::kMenu, "menu", tr_later("Menu"), during::kAnything, on_key(SDL_SCANCODE_ESCAPE, kPadStart)},
  {KeyAction::kBack, "back", tr_later("Go back"), during::kAnything & ~during::kWalking, on_key(0, kPadB)},
  {KeyAction::kForwards, "forwards", tr_later("Move forwards"), during::kPlay, on_key(SDL_SCANCODE_W)},
  {KeyAction::kLeftwards, "leftwards", tr_later("Move left"), during::kPlay, on_key(SDL_SCANCODE_A)},
  {KeyAction::kBackwards, "backwards", tr_later("Move backwards"), during::kPlay, on_key(SDL_SCANCODE_S)},
  {KeyAction::kRightwards, "rightwards", tr_later("Move right"), during::kPlay, on_key(SDL_SCANCODE_D)},
  {KeyAction::kPanUp, "up", tr_later("Look or pan up"), during::kPlay, on_key(SDL_SCANCODE_UP)},
  {KeyAction::kPanLeft, "left", tr_later("Look or pan left"), during::kPlay, on_key(SDL_SCANCODE_LEFT, kPadLeft)},
  {KeyAction::kPanDown, "down", tr_later("Look or pan down"), during::kPlay, on_key(SDL_SCANCODE_DOWN)},
  {KeyAction::kPanRight, "right", tr_later("Look or pan right"), during::kPlay, on_key(SDL_SCANCODE_RIGHT, kPadRight)},
  {KeyAction::kWalk, "walk", tr_later("Walk, or plan again"), during::kPlay, on_key(SDL_SCANCODE_TAB, kPadY)},
  {KeyAction::kNextCamera, "next_camera", tr_later("Next camera"), kFromAbove | during::kPhoto, on_key(SDL_SCANCODE_V, kPadR3)},
  {KeyAction::kPhotoMode, "photo_mode", tr_later("Photo mode"), during::kPlay, on_key(SDL_SCANCODE_F2)},
  {KeyAction::kQuickSave, "quick_save", tr_later("Quick save"), during::kAnything, on_key(SDL_SCANCODE_F5)},
  {KeyAction::kQuickLoad, "quick_load", tr_later("Quick load"), kOutsidePhotos | during::kMenu, on_key(SDL_SCANCODE_F9)},
  {KeyAction::kScreenshot, "screenshot", tr_later("Save a picture"), during::kAnything, on_key(SDL_SCANCODE_F12)},
  {KeyAction::kReadout, "frame_rate", tr_later("Frame rate"), during::kAnything, on_key(SDL_SCANCODE_F3)},
  {KeyAction::kMute, "mute", tr_later("Mute"), during::kAnything, on_key(SDL_SCANCODE_M)},
  {KeyAction::kPause, "pause", tr_later("Pause"), kFromAbove, on_key(SDL_SCANCODE_SPACE, kPadBack)},
  {KeyAction::kSpeed1, "speed_1", tr_later("Normal speed"), kOutsidePhotos, on_key(SDL_SCANCODE_1)},
  {KeyAction::kSpeed2, "speed_2", tr_later("Triple speed"), kOutsidePhotos, on_key(SDL_SCANCODE_2)},
  {KeyAction::kSpeed3, "speed_3", tr_later("Tenfold speed"), kOutsidePhotos, on_key(SDL_SCANCODE_3)},
  {KeyAction::kSpeed4, "speed_4", tr_later("Fastest speed"), kOutsidePhotos, on_key(SDL_SCANCODE_4)},
  {KeyAction::kNextSpeed, "next_speed", tr_later("Next speed"), kFromAbove, on_key(0, kPadRb)},
  {KeyAction::kTurnLeft, "turn_left", tr_later("Turn the view left"), during::kPlanning, on_key(SDL_SCANCODE_Q)},
  {KeyAction::kTurnRight, "turn_right", tr_later("Turn the view right"), during::kPlanning, on_key(SDL_SCANCODE_E)},
  {KeyAction::kOrbit, "orbit", tr_later("Hold to turn and tilt"), during::kPlanning, on_key(0, kPadLb)},
  {KeyAction::kZoomIn, "zoom_in", tr_later("Zoom in"), during::kPlanning, on_key(SDL_SCANCODE_PAGEUP, kPadRt)},
  {KeyAction::kZoomOut, "zoom_out", tr_later("Zoom out"), during::kPlanning, on_key(SDL_SCANCODE_PAGEDOWN, kPadLt)},
  {KeyAction::kHome, "home", tr_later("Back to the camp"), kOutsidePhotos, on_key(SDL_SCANCODE_HOME)},
  {KeyAction::kTurnBuilding, "turn_building", tr_later("Turn a building"), during::kPlanning, on_key(SDL_SCANCODE_R, kPadX)},
  {KeyAction::kUndo, "undo", tr_later("Undo"), during::kPlanning, {Chord{SDL_SCANCODE_Z, true}}},
  {KeyAction::kRedo, "redo", tr_later("Redo"), during::kPlanning, {Chord{SDL_SCANCODE_Y, true}, Chord{SDL_SCANCODE_Z, true, true}}},
  {KeyAction::kCopy, "blueprint", tr_later("Blueprint"), during::kPlanning, {Chord{SDL_SCANCODE_C, true}}},
  {KeyAction::kTimeline, "timeline", tr_later("Timeline"), kFromAbove, on_key(SDL_SCANCODE_T)},
  {KeyAction::kJump, "jump", tr_later("Jump"), during::kWalking, on_key(SDL_SCANCODE_SPACE, kPadA)},
  {KeyAction::kSprint, "sprint", tr_later("Sprint or hurry"), during::kWalking | kInFlight, on_key(SDL_SCANCODE_LSHIFT, kPadL3, SDL_SCANCODE_RSHIFT)},
  {KeyAction::kCrouch, "crouch", tr_later("Crouch"), during::kWalking, on_key(SDL_SCANCODE_C, kPadB)},
  {KeyAction::kAct, "act", tr_later("Act on foot"), during::kWalking, on_key(SDL_SCANCODE_E, kPadX)},
  {KeyAction::kStrike, "strike", tr_later("Swing axe or torch"), during::kWalking, on_key(SDL_SCANCODE_Q, kPadRb)},
  {KeyAction::kSink, "sink", tr_later("Fly down"), kInFlight, on_key(SDL_SCANCODE_Q, kPadLt)},
  {KeyAction::kRise, "rise", tr_later("Fly up"), kInFlight, on_key(SDL_SCANCODE_E, kPadRt)},
  {KeyAction::kPhotograph, "photograph", tr_later("Take the photograph"), during::kPhoto, on_key(SDL_SCANCODE_RETURN, kPadRb)},
  {KeyAction::kHidePhotoPanel, "hide_photo_panel", tr_later("Hide the photo panel"), during::kPhoto, on_key(SDL_SCANCODE_H, kPadX)},
});
// clang-format on

}  // namespace

std::span<const KeyActionRow> key_actions() {
  return kKeyActionRows;
}

const KeyActionRow& row_of(KeyAction action) {
  return *std::ranges::find(kKeyActionRows, action, &KeyActionRow::action);
}

}  // namespace inglewold
