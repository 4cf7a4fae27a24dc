#pragma once

#include "ui/desk.hpp"
#include "ui/theme.hpp"

namespace inglewold {

/// Opens the field for someone's name, or closes it with nothing changed.
void show_rename_button(const Game& game, Renaming& renaming, const Figure& figure, Ems size);
/// In the place of the panel's heading.
void show_name_field(Game& game, Renaming& renaming, const Figure& figure);
/// In the place of the panel's orders.
void show_name_choices(Game& game, Renaming& renaming, const Figure& figure, Ems each);

}  // namespace inglewold
