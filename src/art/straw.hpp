#pragma once

#include "art/cladding.hpp"

// Straw laid on a sheet, with its stalks running down it.
namespace inglewold::kit {

struct StrawCoat {
  Sheet sheet;
  std::vector<float> rights;  ///< Where the sheet is divided into columns.
  int courses = 1;
  float lap_m = 0.07F;       ///< How far each course stands proud of the next.
  float thickness_m = 0.3F;  ///< At the lower edge.
  Colour colour{1};
  float moss = 1;
  bool goes_round = false;  ///< Its last column is its first again.
};

/// Layered courses, and a rounded edge that shows the cut ends.
void add_straw_coat(Work& work, const StrawCoat& coat);

/// Single stalks that lie on the coat and hang over its edge.
void add_loose_straw(Work& work, const StrawCoat& coat, int stalks);

}  // namespace inglewold::kit
