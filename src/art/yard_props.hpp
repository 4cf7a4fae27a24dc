#pragma once

#include "art/work.hpp"

// Things that stand in the yards of several trades.
namespace inglewold::kit {

/// A low mound, 2 m across before it is scaled.
Part heap_of(unsigned colour, float height);

/// An open tub, 1 m across.
Part vat_of(unsigned contents, unsigned staves = 0x8a6844);

/// Six trunks along Z, 2.6 m long.
void add_trunk_stack(Work& work);
void add_chopping_block(Work& work);

/// 1.5 m along X, with its top at kTableTop.
inline constexpr float kTableTop = 0.68F;
void add_table(Work& work);

/// A water trough, 1.2 m along X.
void add_trough(Work& work);
void add_flower_bed(Work& work);

}  // namespace inglewold::kit
