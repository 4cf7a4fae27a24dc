#pragma once

#include <span>
#include <string>

#include "art/colour_table.hpp"
#include "art/image.hpp"

namespace inglewold {

/// One tone curve for all three channels, and then a change of saturation. By default it does
/// nothing.
struct FittedGrade {
  float lift = 0;        ///< What black becomes.
  float gamma = 1;       ///< Over 1 it brightens the middle tones.
  float contrast = 0;    ///< How much of a smoothstep is mixed in.
  float gain = 1;        ///< What white becomes.
  float saturation = 1;  ///< A factor on each colour's distance from the grey of its luma.

  /// With its entries rounded as in cube_text().
  [[nodiscard]] ColourTable table() const;
  /// The table as a .cube file.
  [[nodiscard]] std::string cube_text() const;
};

/// A few pixels that have nearly the figures of a whole picture.
struct ShotSample {
  explicit ShotSample(Image picture);

  std::vector<glm::u8vec4> pixels;
};

/// The mildest grade that puts the most shots well inside the ranges of exposure_figures.hpp. The
/// same shots always give the same grade.
FittedGrade fit_grade(std::span<const ShotSample> shots);

Image graded_picture(Image picture, const ColourTable& table);

}  // namespace inglewold
