#pragma once

#include "art/house.hpp"

// Doors and windows, which appear with the walls. Panes glow when the instance is lit.
namespace inglewold::kit {

inline constexpr float kWindowHeight = 1.38F;

Paint pane_paint();

/// A flat rectangle on a wall, about a place given as (right, height).
void add_patch(Work& work, const Wall& wall, glm::vec2 middle, glm::vec2 half_size, float proud,
               const Paint& paint);

/// Makes the ground before a place on a wall the entrance.
void mark_threshold(Work& work, const Wall& wall, float right);

/// An arched door of boards, with a step. It is the entrance.
void add_door(Work& work, const Wall& wall, float right, const Colour& colour);

/// The same between posts and under a lintel, for a wall that has no frame of its own.
void add_framed_door(Work& work, const Wall& wall, float right, const Colour& colour);

/// The mouth of an oven or a furnace, which glows. `sill` is the middle of its lower edge, given as
/// (right, height).
void add_fire_arch(Work& work, const Wall& wall, glm::vec2 sill, float radius, unsigned bricks);

void add_shuttered_window(Work& work, const Wall& wall, float right, const Colour& colour,
                          float height = kWindowHeight);

}  // namespace inglewold::kit
