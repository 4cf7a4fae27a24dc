// SRTM's .hgt files: a degree square of big-endian metres, with no header.

#include <array>
#include <charconv>

#include "core/files.hpp"
#include "core/input_error.hpp"
#include "core/text.hpp"
#include "terrain/heightmap.hpp"

namespace inglewold {
namespace {

/// Three seconds of arc, one, and one by two as far from the equator.
constexpr std::array<Tile, 3> kSrtmSizes{{{1201, 1201}, {3601, 3601}, {1801, 3601}}};
constexpr std::int16_t kSrtmVoid = -32768;

std::size_t srtm_bytes(Tile size) {
  return std::size_t{2} * size.x * size.y;
}

/// The name, such as N46W123, is of the south-west corner.
std::optional<double> latitude_of_the_middle(const std::filesystem::path& path) {
  const std::string name = ascii_lower_case(path.filename().string());
  for (std::size_t at = 0; at + 4 <= name.size(); ++at) {
    const char* digits = &name[at + 1];
    unsigned degrees = 0;
    if ((name[at] == 'n' || name[at] == 's') && (name[at + 3] == 'e' || name[at + 3] == 'w') &&
        std::from_chars(digits, digits + 2, degrees).ptr == digits + 2 && degrees < 90) {
      return (name[at] == 'n' ? 1.0 : -1.0) * degrees + 0.5;
    }
  }
  return std::nullopt;
}

}  // namespace

Heightmap read_srtm_heightmap(const std::filesystem::path& path) {
  const std::uintmax_t length = std::filesystem::file_size(path);
  const auto* const size = std::ranges::find(kSrtmSizes, length, srtm_bytes);
  if (size == kSrtmSizes.end()) {
    throw InputError(say("{}: byte {}", path.string(), length),
                     say("it ends here, so it is cut short or is not SRTM data, which has {} bytes "
                         "or {}",
                         srtm_bytes(kSrtmSizes[0]), srtm_bytes(kSrtmSizes[1])));
  }
  std::string bytes = read_file(path, length);
  bytes.resize(length);
  Heightmap map{.samples = Grid<float>(*size), .metres_per_unit = 1};
  for (std::size_t at = 0; float& sample : map.samples.cells()) {
    const auto metres = static_cast<std::int16_t>(static_cast<unsigned char>(bytes[at]) * 256 +
                                                  static_cast<unsigned char>(bytes[at + 1]));
    sample = metres == kSrtmVoid ? kHole : static_cast<float>(metres);
    at += 2;
  }
  if (const std::optional<double> latitude = latitude_of_the_middle(path)) {
    map.cell = cell_of_degrees(1.0 / (size->x - 1), 1.0 / (size->y - 1), *latitude);
  }
  return map;
}

}  // namespace inglewold
