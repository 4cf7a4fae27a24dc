#pragma once

#include <optional>

namespace inglewold {

/// The ground that one sample of a heightmap covers.
struct CellSize {
  double east_m = 0;
  double south_m = 0;
};

/// The cell of SRTM and Copernicus data, which most heightmap pictures are cut from.
inline constexpr double kAssumedCellM = 30;

/// Where a file names no unit, a cell smaller than this may be in degrees.
inline constexpr double kCellsInDegreesBelow = 0.1;

CellSize cell_of_degrees(double east_degrees, double south_degrees, double latitude_degrees);

/// How many of that projection's metres make a real one.
double web_mercator_stretch(double northing_m);

/// None for a size that no real file has.
std::optional<CellSize> if_plausible(CellSize cell);

}  // namespace inglewold
