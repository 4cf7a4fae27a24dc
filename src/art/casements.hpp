#pragma once

#include "art/house.hpp"

// The doors, windows and lanterns that are made in full at the close levels.
namespace inglewold::kit {

/// With glazing bars, open shutters, a sill and a box of flowers.
void add_casement(Work& work, const Wall& wall, float right, const Colour& trim);

/// The same without the flowers, for the close levels only.
void add_plain_casement(Work& work, const Wall& wall, glm::vec2 middle, const Colour& trim);

/// A small window with bars, about a place given as (right, height).
void add_attic_window(Work& work, const Wall& wall, glm::vec2 middle, const Colour& trim);

/// Boards with strap hinges and a ring, under an arched head, above two steps.
void add_plank_door(Work& work, const Wall& wall, float right, const Colour& colour);

/// It hangs from a bracket at a place given as (right, height).
void add_wall_lantern(Work& work, const Wall& wall, glm::vec2 place);

}  // namespace inglewold::kit
