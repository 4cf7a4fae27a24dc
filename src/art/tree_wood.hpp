#pragma once

#include "art/tree_form.hpp"

namespace inglewold {

/// How finely a length of wood is meshed. With no sides it is left out.
struct WoodGrid {
  int sides = 0;
  int rings = 0;
};

struct WoodDetail {
  WoodGrid trunk;
  WoodGrid boughs;
  WoodGrid twigs;
  std::size_t most_boughs = SIZE_MAX;  ///< The low ones come first.
  float trunk_share = 1;               ///< A coarse trunk can stop where the crown hides it.
  bool textured = false;               ///< From the leaf atlas, for a mesh that has cards.
};

/// A trunk that flares into mossy roots, and whatever branches the form has.
Mesh wood_of(const TreeForm& form, const WoodDetail& detail);

}  // namespace inglewold
