#include "ui/key_hints.hpp"

#include "core/text.hpp"
#include "ui/widgets.hpp"

namespace inglewold {

void key_tooltip(const Game& game, std::string_view words, KeyAction action) {
  if (begin_tooltip()) {
    wrapped_text(words, kTipEms);
    text(say("Shortcut: {}", game.key_for(action)), ink::kFaint);
    ImGui::EndTooltip();
  }
}

std::string movement_keys(const Game& game) {
  return game.is_on_a_gamepad()
             ? tr("Left stick")
             : fmt::format("{} {} {} {}", game.key_for(KeyAction::kForwards),
                           game.key_for(KeyAction::kLeftwards), game.key_for(KeyAction::kBackwards),
                           game.key_for(KeyAction::kRightwards));
}

}  // namespace inglewold
