#pragma once

#include <cstdint>
#include <filesystem>
#include <limits>
#include <optional>
#include <string_view>

#include "core/grid.hpp"
#include "terrain/cell_size.hpp"

namespace inglewold {

inline constexpr int kMaxHeightmapSamples = 16384;
inline constexpr float kHole = std::numeric_limits<float>::quiet_NaN();

/// An elevation file as it was read, turned north up.
struct Heightmap {
  Grid<float> samples;  ///< The file's own values; kHole where it has none.
  std::optional<CellSize> cell;
  std::optional<double> metres_per_unit;  ///< Unset when the values are only shades of a picture.
  double zero_m = 0;                      ///< The height of a value of 0.
};

/// Reads any of the formats below, told apart by their content, or for SRTM, which has no header,
/// by the name. Throws an InputError for anything else.
Heightmap read_heightmap(const std::filesystem::path& path);

Heightmap read_png_heightmap(const std::filesystem::path& path);
Heightmap read_tiff_heightmap(const std::filesystem::path& path);
Heightmap read_srtm_heightmap(const std::filesystem::path& path);
Heightmap read_ascii_heightmap(const std::filesystem::path& path);

/// Whether the first bytes of a file hold a key of an ESRI ASCII grid's header.
bool begins_an_ascii_grid(std::string_view start);

struct SampleSummary {
  float lowest = std::numeric_limits<float>::max();
  float highest = std::numeric_limits<float>::lowest();
  std::int64_t holes = 0;
};

/// Throws an InputError about the file if it has nothing but holes.
SampleSummary summarise(const Grid<float>& samples, const std::filesystem::path& path);

/// For the readers: kHole for the file's mark of no data, and for what is no height on any planet.
float sample_or_hole(double value, std::optional<double> no_data);

/// For the readers, before they allocate: the size that a header claims, if it is within the limit.
Tile checked_heightmap_size(const std::filesystem::path& path, std::uint32_t width,
                            std::uint32_t height);

}  // namespace inglewold
