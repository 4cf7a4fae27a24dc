#pragma once

#include <span>

#include "game/game.hpp"
#include "ui/widgets.hpp"

namespace inglewold {

// Pieces that the tools and the inspectors share.

/// A button that is faint, and does nothing, while it is idle. It still takes a tooltip.
bool button_unless(bool is_idle, std::string_view label, Ems size);

void show_turn_button(Game& game, Ems size);
void show_done_button(Game& game, Ems size);
/// Undo above redo.
void show_undo_buttons(Game& game, Ems size);

/// For a tooltip: what something costs, and how much of that the stock lacks.
void explain_cost(const Game& game, std::span<const Goods> cost);

}  // namespace inglewold
