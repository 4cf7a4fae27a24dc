#include "ui/key_rows.hpp"

#include "core/text.hpp"
#include "game/inputs.hpp"
#include "ui/option_rows.hpp"
#include "ui/widgets.hpp"

namespace inglewold {
namespace {

constexpr float kKeySlotGapEms = 0.2F;
constexpr std::array kKeySlotEms{5.0F, 5.0F, 3.6F};

std::array<const char*, 3> names_of_key_slots() {
  return {tr("First key"), tr("Second key"), tr("Gamepad")};
}

const Option& option_of_action(KeyAction action) {
  return option_named(std::string("keys.") + row_of(action).name);
}

/// While there is a pointer, it has A and the D-pad.
bool is_the_pointers_button(const Chord& chord, KeyAction action) {
  const int button = chord.code - Chord::kFirstButton;
  const bool is_its =
      button == SDL_CONTROLLER_BUTTON_A ||
      (button >= SDL_CONTROLLER_BUTTON_DPAD_UP && button <= SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
  return is_its && (row_of(action).applies & (during::kPlanning | during::kPhoto)) != 0 &&
         chord != row_of(action).defaults[kButtonSlot];
}

/// The settings file tells keys by name, and a few have none of their own.
bool can_be_kept(const Chord& chord) {
  const Chords alone{chord};
  return chord.code != 0 && parse_chords(text_of(alone)) == alone;
}

}  // namespace

void KeyRows::show_column_heads() {
  const Plate plate({kMenuPageEms, 1});
  float left = kOptionLabelEms;
  for (std::size_t slot = 0; const char* name : names_of_key_slots()) {
    plate.write(name, {left, 0.5F}, kKeySlotEms[slot], {.colour = ink::kFaint, .align = 0.5F});
    left += kKeySlotEms[slot++] + kKeySlotGapEms;
  }
}

void KeyRows::show(Game& game, const Option& option) {
  constexpr float kWaitS = 6;
  const Chords chords = game.settings().keys[option.action.value_or(KeyAction::kMenu)];
  const std::array names = names_of_key_slots();
  Plate({kOptionLabelEms - kKeySlotGapEms, kButtonEms})
      .write(tr(option.label), {0, kButtonEms / 2}, kOptionLabelEms - 0.4F);
  for (std::size_t slot = 0; slot < chords.size(); ++slot) {
    const bool is_awaited = waiting_ == &option && slot_ == slot;
    const std::string name = fmt::format("{}: {}", tr(option.label), names[slot]);
    ImGui::SameLine(0, ems(kKeySlotGapEms));
    if (blank_button(name, {kKeySlotEms[slot], kButtonEms}, is_awaited)) {
      waiting_ = is_awaited ? nullptr : &option;
      slot_ = slot;
      seconds_left_ = kWaitS;
      news_.clear();
    }
    const std::string bound = chords[slot].code == 0 ? "" : label_of(chords[slot]);
    Plate().write(is_awaited ? "…" : bound, {kKeySlotGapEms, kButtonEms / 2},
                  kKeySlotEms[slot] - 2 * kKeySlotGapEms, {.align = 0.5F});
    if (begin_tooltip()) {
      text(name);
      wrapped_text(tr(option.tooltip), kOptionLabelEms, ink::kFaint);
      ImGui::EndTooltip();
    }
  }
}

void KeyRows::show_prompt(Game& game, float seconds) {
  constexpr float kClearEms = 5;
  seconds_left_ -= seconds;
  waiting_ = seconds_left_ > 0 ? waiting_ : nullptr;
  if (waiting_ == nullptr) {
    Plate({kMenuPageEms, kButtonEms})
        .write(news_, {0, kButtonEms / 2}, kMenuPageEms, {.colour = ink::kWarning});
    return;
  }
  const int left = static_cast<int>(std::ceil(seconds_left_));
  Plate({kMenuPageEms - kClearEms, kButtonEms})
      .write(slot_ == kButtonSlot ? say("Press a button for “{}” ({})", tr(waiting_->label), left)
                                  : say("Press a key for “{}” ({})", tr(waiting_->label), left),
             {0, kButtonEms / 2}, kMenuPageEms - kClearEms - 0.3F, {.colour = ink::kLink});
  ImGui::SameLine(0, 0);
  if (button(tr("Unbind"), {kClearEms, kButtonEms})) {
    bind(game, {});
  }
  tooltip(tr("Leaves this place empty."));
}

void KeyRows::bind(Game& game, const Chord& chord) {
  const Option* option = std::exchange(waiting_, nullptr);
  const KeyAction action = option->action.value_or(KeyAction::kMenu);
  if (is_the_pointers_button(chord, action)) {
    news_ = tr("The pointer needs A and the D-pad.");
    return;
  }
  Settings changed = game.settings();
  std::vector options{option};
  for (const KeyAction loser : changed.keys.bind(action, slot_, chord)) {
    options.push_back(&option_of_action(loser));
    news_ = say("“{}” had that, and now has {}.", tr(row_of(loser).label),
                changed.keys.label(loser, chord.is_a_button()));
  }
  game.change_settings(changed);
  game.keep_settings(options);
}

/// Ctrl may begin a chord, so alone it counts when it is let go; and Shift may follow it.
void KeyRows::take_key(Game& game, const SDL_KeyboardEvent& key) {
  const SDL_Scancode place = key.keysym.scancode;
  const bool is_control = place == SDL_SCANCODE_LCTRL || place == SDL_SCANCODE_RCTRL;
  const bool follows_control = (key.keysym.mod & KMOD_CTRL) != 0 &&
                               (place == SDL_SCANCODE_LSHIFT || place == SDL_SCANCODE_RSHIFT);
  if ((key.type == SDL_KEYDOWN) == is_control || follows_control || key.repeat != 0) {
    return;
  }
  const bool is_for_a_key = slot_ != kButtonSlot;
  if (place == SDL_SCANCODE_ESCAPE && !(is_for_a_key && waiting_->action == KeyAction::kMenu)) {
    waiting_ = nullptr;
  } else if (const Chord chord = Chord::of_key(key.keysym); is_for_a_key && can_be_kept(chord)) {
    bind(game, chord);
  }
}

bool KeyRows::handle(Game& game, const SDL_Event& event) {
  if (waiting_ == nullptr) {
    return false;
  }
  if (event.type == SDL_KEYDOWN || event.type == SDL_KEYUP) {
    take_key(game, event.key);
    return true;
  }
  if (const auto button = button_of(event); button && button->second && slot_ == kButtonSlot) {
    bind(game, button->first);
    return true;
  }
  return false;
}

}  // namespace inglewold
