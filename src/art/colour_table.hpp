#pragma once

#include <filesystem>
#include <vector>

#include "art/colour.hpp"

namespace inglewold {

inline constexpr int kLongestTableCurve = 1 << 20;
inline constexpr int kLargestTableSide = 129;

/// What a .cube file does to a colour: a curve for each channel, and then a cube. Either may be
/// missing, so by default it changes nothing.
struct ColourTable {
  struct Stage {
    int size = 0;                    ///< Entries along one axis: 0, or 2 and more.
    glm::vec3 low{0};                ///< The input of the first entry on each axis,
    glm::vec3 high{1};               ///< and of the last. Inputs beyond them read as they do.
    std::vector<glm::vec3> entries;  ///< Of a cube, with red changing fastest.
  };

  Stage curves;
  Stage cube;

  /// Curves are interpolated linearly and the cube tetrahedrally. The result may lie outside 0
  /// to 1.
  [[nodiscard]] Colour at(const Colour& colour) const;

  /// A cube over the inputs from 0 to 1, with red changing fastest. `side` is 2 or more.
  [[nodiscard]] std::vector<glm::vec3> sampled(int side) const;
};

/// Whether its name ends in .cube, in any letter case.
bool is_a_colour_table_file(const std::filesystem::path& path);

/// A .cube file of Adobe's or Resolve's dialect. A fault is an InputError that names its line.
ColourTable read_colour_table(const std::filesystem::path& path);

}  // namespace inglewold
