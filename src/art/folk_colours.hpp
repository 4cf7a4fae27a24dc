#pragma once

#include <span>

#include "art/kin.hpp"

namespace inglewold {

struct Coat {
  Colour fur;
  Colour markings;
};

/// Natural coats, with the typical one first.
std::span<const Coat> coats_of(Kin kin);

/// Any cloth goes with any trim: the cloths are middling in tone, and the trims paler or darker.
std::span<const Colour> cloth_colours();
std::span<const Colour> trim_colours();

}  // namespace inglewold
