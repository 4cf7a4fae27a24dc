#include "game/key_bindings.hpp"

#include <algorithm>
#include <utility>

#include "core/text.hpp"

namespace inglewold {
namespace {

constexpr std::array<std::string_view, Chord::kCodes - Chord::kFirstButton> kButtonNames{
    "A",  "B",  "X",  "Y",    "Back", "Guide", "Start", "L3", "R3",
    "LB", "RB", "Up", "Down", "Left", "Right", "LT",    "RT"};

std::string name_of_chord(const Chord& chord) {
  if (chord.is_a_button()) {
    return fmt::format("Pad {}", kButtonNames[chord.code - Chord::kFirstButton]);
  }
  return fmt::format("{}{}{}", chord.with_control ? "Ctrl+" : "", chord.with_shift ? "Shift+" : "",
                     SDL_GetScancodeName(static_cast<SDL_Scancode>(chord.code)));
}

std::optional<Chord> parse_chord(std::string_view name) {
  const auto strip = [&name](std::string_view prefix) {
    const bool has_it = name.starts_with(prefix);
    name.remove_prefix(has_it ? prefix.size() : 0);
    return has_it;
  };
  if (strip("Pad ")) {
    const auto* const found = std::ranges::find(kButtonNames, name);
    return found == kButtonNames.end()
               ? std::nullopt
               : std::optional(Chord::of_button(static_cast<int>(found - kButtonNames.begin())));
  }
  Chord chord;
  chord.with_control = strip("Ctrl+");
  chord.with_shift = chord.with_control && strip("Shift+");
  chord.code = SDL_GetScancodeFromName(std::string(name).c_str());
  return chord.code == 0 ? std::nullopt : std::optional(chord);
}

}  // namespace

Chord Chord::of_key(const SDL_Keysym& key) {
  const bool is_a_modifier =
      key.scancode >= SDL_SCANCODE_LCTRL && key.scancode <= SDL_SCANCODE_RGUI;
  if ((key.mod & KMOD_CTRL) == 0 || is_a_modifier) {
    return {key.scancode};
  }
  const bool is_a_letter = key.sym >= SDLK_a && key.sym <= SDLK_z;
  return {is_a_letter ? SDL_SCANCODE_A + (key.sym - SDLK_a) : int{key.scancode}, true,
          (key.mod & KMOD_SHIFT) != 0};
}

Bindings::Bindings() : chords_(key_actions().size()) {
  for (const KeyActionRow& row : key_actions()) {
    (*this)[row.action] = row.defaults;
  }
}

bool Bindings::is_bound(const Chord& chord, unsigned doing) const {
  return std::ranges::any_of(key_actions(), [&](const KeyActionRow& row) {
    return (row.applies & doing) != 0 && std::ranges::count((*this)[row.action], chord) > 0;
  });
}

std::vector<KeyAction> Bindings::bind(KeyAction action, std::size_t slot, const Chord& chord) {
  const Chord freed = std::exchange((*this)[action][slot], Chord{});
  std::vector<KeyAction> losers;
  for (const KeyActionRow& row : key_actions()) {
    for (Chord& other : (*this)[row.action]) {
      if (chord.code != 0 && other == chord && (row.applies & row_of(action).applies) != 0) {
        other = is_bound(freed, row.applies) ? Chord{} : freed;
        losers.push_back(row.action);
      }
    }
  }
  (*this)[action][slot] = chord;
  std::erase(losers, action);
  return losers;
}

std::string Bindings::label(KeyAction action, bool on_a_gamepad) const {
  const Chords& chords = (*this)[action];
  if (on_a_gamepad && chords[kButtonSlot].code != 0) {
    return label_of(chords[kButtonSlot]);
  }
  const auto* const first = std::ranges::find_if(chords, &Chord::code);
  return first == chords.end() ? tr("(no key)") : label_of(*first);
}

std::string key_label(SDL_Scancode place, SDL_Keycode (*layout)(SDL_Scancode)) {
  const std::string marked = SDL_GetKeyName(layout(place));
  return marked.empty() ? SDL_GetScancodeName(place) : marked;
}

std::string label_of(const Chord& chord) {
  if (chord.is_a_button()) {
    return std::string(kButtonNames[chord.code - Chord::kFirstButton]);
  }
  const auto place = static_cast<SDL_Scancode>(chord.code);
  if (!chord.with_control) {
    return key_label(place);
  }
  const std::string key = place <= SDL_SCANCODE_Z ? SDL_GetScancodeName(place) : key_label(place);
  return chord.with_shift ? say("Ctrl+Shift+{}", key) : say("Ctrl+{}", key);
}

std::string text_of(const Chords& chords) {
  std::string text;
  for (const Chord& chord : chords) {
    if (chord.code != 0) {
      text += (text.empty() ? "" : " | ") + name_of_chord(chord);
    }
  }
  return text;
}

std::optional<Chords> parse_chords(std::string_view text) {
  Chords chords;
  for (std::size_t keys = 0; !text.empty();) {
    std::string_view name = text.substr(0, text.find('|'));
    text.remove_prefix(std::min(text.size(), name.size() + 1));
    name.remove_prefix(std::min(name.size(), name.find_first_not_of(' ')));
    const std::optional<Chord> chord = parse_chord(name.substr(0, name.find_last_not_of(' ') + 1));
    if (!chord || (chord->is_a_button() ? chords[kButtonSlot].code != 0 : keys == kButtonSlot)) {
      return std::nullopt;
    }
    chords[chord->is_a_button() ? kButtonSlot : keys++] = *chord;
  }
  return chords;
}

}  // namespace inglewold
