#pragma once

#include "ui/desk.hpp"

namespace inglewold {

inline constexpr float kInspectorEms = 17.4F;

// The contents of the panel for what is selected. In each the controls come first, so that what
// changes cannot move them.

void show_person(Game& game, Desk& desk, const PersonReport& report);
void show_building(Game& game, Desk& desk, const BuildingReport& report);
void show_good(Game& game, Desk& desk, GoodId id);

}  // namespace inglewold
