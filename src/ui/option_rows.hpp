#pragma once

#include "game/game.hpp"
#include "game/option.hpp"

namespace inglewold {

/// Of a page of the menu, without its scroll bar.
inline constexpr float kMenuPageEms = 25.4F;
inline constexpr float kOptionLabelEms = 11.4F;

/// A label with a switch, a slider or a value between arrows. What the player changes takes effect
/// and is kept. Not for keys.
void show_option_row(Game& game, const Option& option);

void reset_menu_page(Game& game, MenuPage page);

}  // namespace inglewold
