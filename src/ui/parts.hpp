#pragma once

#include <span>

#include "ui/desk.hpp"

namespace inglewold {

// Pieces that several panels share. Widths are in ems.

[[nodiscard]] bool is_locked(const Game& game, BuildingKindId kind);
/// Puts a building in the player's hand.
void start_building(Game& game, BuildingKindId kind);

/// A label and names that can be clicked, running on from line to line. Nothing if there are none.
void show_names(Game& game, const char* label, std::span<const Mention> folk, float width);
/// Words after a good's icon. A click looks into the good.
void show_good_link(Game& game, GoodId good, const std::string& words, float width);
/// Words after a building's icon. It says whether they were clicked.
bool building_link(const Game& game, BuildingKindId kind, const std::string& words, float width);

/// A chain of causes, in which a click on a clause goes to what it names.
void show_chain(Game& game, Desk& desk, const Explanation& why, float width);
/// The chain of what is being inspected, under its heading, or `all_well` if it has none.
void show_why(Game& game, Desk& desk, const char* all_well, float width);

void show_happening(const Happening& happening, const WorldView& view, float width);

/// Returns the priority that was clicked.
std::optional<int> priority_picker(std::string_view name, int priority);
/// The control of a good's target.
void show_target(Game& game, GoodId good);

}  // namespace inglewold
