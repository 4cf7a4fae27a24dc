#pragma once

#include "ui/desk.hpp"

namespace inglewold {

/// For the panels below and the count of troubles. It holds still while the pointer is on a panel.
void refresh_advice(const Game& game, BookDesk& book);

/// The panel of the most pressing topics, with one line for all the rest.
void show_alerts(Game& game, Desk& desk);

/// The contents of the Troubles ledger: stopped buildings by kind and reason, and advice by topic.
void show_troubles(Game& game, Desk& desk, float width);

}  // namespace inglewold
