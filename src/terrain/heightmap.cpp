#include "terrain/heightmap.hpp"

#include "core/files.hpp"
#include "core/input_error.hpp"
#include "core/text.hpp"

namespace inglewold {

Heightmap read_heightmap(const std::filesystem::path& path) {
  using std::string_view_literals::operator""sv;
  const std::string signature = read_file_start(path, 4);
  if (signature == "\x89PNG") {
    return read_png_heightmap(path);
  }
  for (const std::string_view tiff : {"II*\0"sv, "MM\0*"sv, "II+\0"sv, "MM\0+"sv}) {
    if (signature == tiff) {
      return read_tiff_heightmap(path);
    }
  }
  throw InputError(
      say("{}: byte {}", path.string(), 0),
      signature.empty()
          ? say("the file is empty")
          : say("this is not how a PNG or a GeoTIFF begins; a "
                "heightmap must be one of those (gdal_translate converts other formats)"));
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
