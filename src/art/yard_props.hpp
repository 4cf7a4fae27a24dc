#pragma once

#include "art/work.hpp"

// Things that stand in the yards of several trades.
namespace inglewold::kit {

/// A low mound, 2 m across before it is scaled.
Part heap_of(unsigned colour, float height);

/// An open tub, 1 m across.
Part vat_of(unsigned contents);

/// Six trunks along Z, 2.6 m long.
void add_trunk_stack(Work& work);
void add_chopping_block(Work& work);

/// 1.5 m along X, with its top at kTableTop.
inline constexpr float kTableTop = 0.68F;
void add_table(Work& work);

/// A water trough, 1.2 m along X.
void add_trough(Work& work);
void add_flower_bed(Work& work);

/// A rim and its spokes, about the origin and across Z.
void add_wheel(Work& work, float radius, float rim_radius, unsigned colour);

/// A line that is drawn in the plane z = 0, for a sign or a piece of ironwork.
void add_curl(Work& work, std::initializer_list<glm::vec2> way, float radius, unsigned colour);

// These are too dear for any but a lavish level.
/// It rests on its shafts, which point along +Z, and is 1.1 m wide and 1.9 m long.
Part handcart_of(const Part& load);
void add_crate(Work& work);
void add_grindstone(Work& work);
void add_spare_wheel(Work& work);
/// A blade on a long handle, leaning back.
void add_shovel(Work& work);

}  // namespace inglewold::kit
