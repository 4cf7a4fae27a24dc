#pragma once

#include <optional>

#include "terrain/heightmap.hpp"

struct tiff;

namespace inglewold {

/// What a TIFF's GeoTIFF and GDAL tags say about its samples.
struct GeoTags {
  std::optional<CellSize> cell;
  double metres_per_unit = 1;
  double zero_m = 0;
  std::optional<double> no_data;
  bool rows_run_north = false;
  bool columns_run_west = false;
};

GeoTags read_geo_tags(tiff* file, int rows);

}  // namespace inglewold
