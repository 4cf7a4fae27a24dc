#pragma once

#include <SDL_gamecontroller.h>
#include <SDL_keyboard.h>

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace inglewold {

/// What a key or a gamepad's button can do. Each has a row in key_actions.cpp.
enum class KeyAction : std::uint8_t {
  kMenu,
  kBack,
  kForwards,
  kBackwards,
  kLeftwards,
  kRightwards,
  kPanUp,
  kPanDown,
  kPanLeft,
  kPanRight,
  kWalk,
  kNextCamera,
  kPhotoMode,
  kQuickSave,
  kQuickLoad,
  kScreenshot,
  kReadout,
  kMute,
  kPause,
  kSpeed1,
  kSpeed2,
  kSpeed3,
  kSpeed4,
  kNextSpeed,
  kTurnLeft,
  kTurnRight,
  kOrbit,
  kZoomIn,
  kZoomOut,
  kHome,
  kTurnBuilding,
  kUndo,
  kRedo,
  kCopy,
  kTimeline,
  kJump,
  kSprint,
  kCrouch,
  kAct,
  kStrike,
  kSink,
  kRise,
  kPhotograph,
  kHidePhotoPanel,
};

/// Bits for what the player may be doing. Actions that share none may share a key.
namespace during {
inline constexpr unsigned kPlanning = 1;
inline constexpr unsigned kWalking = 2;
inline constexpr unsigned kRoaming = 4;  ///< With any other camera.
inline constexpr unsigned kPhoto = 8;
inline constexpr unsigned kMenu = 16;
inline constexpr unsigned kPlay = kPlanning | kWalking | kRoaming | kPhoto;
inline constexpr unsigned kAnything = kPlay | kMenu;
}  // namespace during

/// A key by its place on the keyboard, or a gamepad's button. With Ctrl, a letter goes by what the
/// key is marked with, as in any other program.
struct Chord {
  static constexpr int kFirstButton = SDL_NUM_SCANCODES;
  static constexpr int kLeftTrigger = kFirstButton + SDL_CONTROLLER_BUTTON_DPAD_RIGHT + 1;
  static constexpr int kRightTrigger = kLeftTrigger + 1;
  static constexpr int kCodes = kRightTrigger + 1;

  int code = 0;  ///< 0 for none.
  bool with_control = false;
  bool with_shift = false;  ///< Only with Ctrl too.

  bool operator==(const Chord&) const = default;
  static constexpr Chord of_button(int button) { return {kFirstButton + button}; }
  static Chord of_key(const SDL_Keysym& key);
  [[nodiscard]] bool is_a_button() const { return code >= kFirstButton; }
};

/// Two keys, and then a gamepad's button.
using Chords = std::array<Chord, 3>;
inline constexpr std::size_t kButtonSlot = 2;

struct KeyActionRow {
  KeyAction action;
  const char* name;  ///< In the settings file, under [keys].
  const char* label;
  unsigned applies;  ///< Bits of `during`.
  Chords defaults;
};

/// In the order of the menu.
std::span<const KeyActionRow> key_actions();
const KeyActionRow& row_of(KeyAction action);

class Bindings {
 public:
  Bindings();

  Chords& operator[](KeyAction action) { return chords_[static_cast<std::size_t>(action)]; }
  const Chords& operator[](KeyAction action) const {
    return chords_[static_cast<std::size_t>(action)];
  }

  [[nodiscard]] bool is_bound(const Chord& chord, unsigned doing) const;
  /// Any action that had the chord, and applies at the same time, gets what this slot had instead.
  /// Returns those.
  std::vector<KeyAction> bind(KeyAction action, std::size_t slot, const Chord& chord);
  /// For the player to read: its first key, or its button.
  [[nodiscard]] std::string label(KeyAction action, bool on_a_gamepad) const;

 private:
  std::vector<Chords> chords_;
};

/// What a key is marked with in the player's layout, given its place on the keyboard.
std::string key_label(SDL_Scancode place,
                      SDL_Keycode (*layout)(SDL_Scancode) = SDL_GetKeyFromScancode);
std::string label_of(const Chord& chord);

/// Such as "Ctrl+Z | Backspace | Pad X", whatever the layout and the language.
std::string text_of(const Chords& chords);
std::optional<Chords> parse_chords(std::string_view text);

}  // namespace inglewold
