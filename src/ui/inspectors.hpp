#pragma once

#include "ui/desk.hpp"

namespace inglewold {

inline constexpr float kInspectorEms = 17.4F;

/// The panel for the person, the building or the good that is selected, if any.
void show_selection(Game& game, Desk& desk);

// Its contents. In each the controls come first, so that what changes cannot move them.

void show_person(Game& game, Desk& desk, const PersonReport& report);
void show_building(Game& game, Desk& desk, const BuildingReport& report);
void show_good(Game& game, Desk& desk, GoodId id);

}  // namespace inglewold
