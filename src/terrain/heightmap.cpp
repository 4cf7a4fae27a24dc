#include "terrain/heightmap.hpp"

#include <cmath>

#include "core/files.hpp"
#include "core/input_error.hpp"
#include "core/text.hpp"

namespace inglewold {

Heightmap read_heightmap(const std::filesystem::path& path) {
  using std::string_view_literals::operator""sv;
  constexpr std::size_t kStartBytes = 4096;
  const std::string start = read_file_start(path, kStartBytes);
  const std::string signature = start.substr(0, 4);
  if (signature == "\x89PNG") {
    return read_png_heightmap(path);
  }
  for (const std::string_view tiff : {"II*\0"sv, "MM\0*"sv, "II+\0"sv, "MM\0+"sv}) {
    if (signature == tiff) {
      return read_tiff_heightmap(path);
    }
  }
  if (begins_an_ascii_grid(start)) {
    return read_ascii_heightmap(path);
  }
  if (!start.empty() && ascii_lower_case(path.extension().string()) == ".hgt") {
    return read_srtm_heightmap(path);
  }
  throw InputError(
      say("{}: byte {}", path.string(), 0),
      signature.empty()
          ? say("the file is empty")
          : say("this is not how a PNG, a GeoTIFF or an ASCII grid begins; a heightmap must be "
                "one of those or an SRTM .hgt file (gdal_translate converts other formats)"));
}

SampleSummary summarise(const Grid<float>& samples, const std::filesystem::path& path) {
  SampleSummary summary;
  for (const float sample : samples.cells()) {
    if (std::isnan(sample)) {
      ++summary.holes;
    } else {
      summary.lowest = std::min(summary.lowest, sample);
      summary.highest = std::max(summary.highest, sample);
    }
  }
  if (summary.holes == std::ssize(samples.cells())) {
    throw InputError(path, say("every sample is marked as having no data"));
  }
  return summary;
}

float sample_or_hole(double value, std::optional<double> no_data) {
  constexpr double kWildestSample = 1e10;
  if (!(std::abs(value) < kWildestSample)) {
    return kHole;
  }
  // Compared as floats, since tools write the two with different numbers of digits.
  const bool marked = no_data && std::abs(*no_data) < kWildestSample &&
                      static_cast<float>(*no_data) == static_cast<float>(value);
  return marked ? kHole : static_cast<float>(value);
}

Tile checked_heightmap_size(const std::filesystem::path& path, std::uint32_t width,
                            std::uint32_t height) {
  if (std::min(width, height) < 2 || std::max(width, height) > kMaxHeightmapSamples) {
    throw InputError(say("{}: header", path.string()),
                     say("it has {} × {} samples; a side may have from 2 to {}", width, height,
                         kMaxHeightmapSamples));
  }
  return {static_cast<int>(width), static_cast<int>(height)};
}

}  // namespace inglewold
