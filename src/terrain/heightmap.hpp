#pragma once

#include <cstdint>
#include <filesystem>
#include <limits>
#include <optional>

#include "core/grid.hpp"

namespace inglewold {

inline constexpr int kMaxHeightmapSamples = 16384;
inline constexpr float kHole = std::numeric_limits<float>::quiet_NaN();

/// The ground that one sample covers.
struct CellSize {
  double east_m = 0;
  double south_m = 0;
};

/// An elevation file as it was read, turned north up.
struct Heightmap {
  Grid<float> samples;  ///< The file's own values; kHole where it has none.
  std::optional<CellSize> cell;
  std::optional<double> metres_per_unit;  ///< Unset when the values are only shades of a picture.
};

/// Reads a PNG or a GeoTIFF, told apart by their content. Throws an InputError for anything else.
Heightmap read_heightmap(const std::filesystem::path& path);

Heightmap read_png_heightmap(const std::filesystem::path& path);
Heightmap read_tiff_heightmap(const std::filesystem::path& path);

/// For the readers, before they allocate: the size that a header claims, if it is within the limit.
Tile checked_heightmap_size(const std::filesystem::path& path, std::uint32_t width,
                            std::uint32_t height);

}  // namespace inglewold
