#pragma once

#include <filesystem>
#include <string>
#include <vector>

// Each of the functions of Heights gives a value for each sample, in the same order. Heights whose
// parts do not agree, and numbers that are not finite, throw std::invalid_argument.
namespace inglewold::v1 {

struct Heights {
  int width = 0;              ///< In samples, from west to east.
  int height = 0;             ///< From north to south.
  std::vector<float> metres;  ///< Row by row, from the north-west corner.
  double cell_east_m = 1;
  double cell_south_m = 1;
  std::vector<std::string> assumptions;  ///< What `read_heights` had to guess, in words.
};

/// A GeoTIFF, an ASCII grid, an SRTM .hgt file or a PNG, with its holes filled. Throws a
/// std::runtime_error that names the file and the cause.
///
/// A file that gives no cell size, as no PNG does, is taken to have cells of 30 m. One that gives
/// no heights is taken to rise from 0 to a tenth of its longer side.
Heights read_heights(const std::filesystem::path& file);

/// From 0 to 1: one light, 45° high, on Horn's gradient. Azimuths go clockwise from the north.
std::vector<float> hillshade(const Heights& ground, double azimuth_degrees = 315);

/// From -1 on a crest to 1 in a hollow.
std::vector<float> cavity(const Heights& ground);

/// 0 but under a step that is steeper than 125 cm in 2 m, and towards 1 the higher that is.
std::vector<float> cliff_shadow(const Heights& ground);

/// All three as the game shows them: what to multiply the ground's colour by, from 0.55 to 1.3.
/// Level ground has 1.
std::vector<float> relief_shade(const Heights& ground, double azimuth_degrees = 315);

}  // namespace inglewold::v1
