#include "terrain/geotiff_tags.hpp"

#include <tiffio.h>

#include <charconv>
#include <cmath>
#include <cstring>
#include <span>

#include "terrain/cell_size.hpp"

namespace inglewold {
namespace {

constexpr std::uint32_t kPixelScaleTag = 33550;
constexpr std::uint32_t kTiePointTag = 33922;
constexpr std::uint32_t kTransformationTag = 34264;
constexpr std::uint32_t kKeyDirectoryTag = 34735;
constexpr std::uint32_t kMetadataTag = 42112;
constexpr std::uint32_t kNoDataTag = 42113;

constexpr int kModelTypeKey = 1024;
constexpr int kProjectionKey = 3072;
constexpr int kLinearUnitKey = 3076;
constexpr int kVerticalUnitKey = 4099;

constexpr int kGeographicModel = 2;
constexpr int kWebMercator = 3857;
constexpr int kFoot = 9002;
constexpr int kSurveyFoot = 9003;

/// The values of a tag, or none. How libtiff hands them over depends on whether it knows the tag.
template <class Value>
std::span<const Value> tag_values(TIFF* file, std::uint32_t tag, TIFFDataType type) {
  const TIFFField* field = TIFFFindField(file, tag, TIFF_ANY);
  Value* values = nullptr;
  if (field == nullptr || TIFFFieldDataType(field) != type) {
    return {};
  }
  const auto counted = [&](auto count) {
    return TIFFGetField(file, tag, &count, &values) == 1 ? std::span<const Value>(values, count)
                                                         : std::span<const Value>();
  };
  if (TIFFFieldPassCount(field) != 0) {
    return TIFFFieldSetGetCountSize(field) == 2 ? counted(std::uint16_t{0})
                                                : counted(std::uint32_t{0});
  }
  if constexpr (std::is_same_v<Value, char>) {
    if (TIFFGetField(file, tag, &values) == 1) {
      return {values, std::strlen(values)};
    }
  }
  return {};
}

/// The directory is rows of four: key, where its value is kept (0: in the row), count, value.
std::optional<int> geo_key(TIFF* file, int key) {
  const auto directory = tag_values<std::uint16_t>(file, kKeyDirectoryTag, TIFF_SHORT);
  for (std::size_t row = 4; row + 3 < directory.size(); row += 4) {
    if (directory[row] == key && directory[row + 1] == 0) {
      return directory[row + 3];
    }
  }
  return std::nullopt;
}

double metres_in_unit(std::optional<int> unit) {
  if (unit == kFoot) {
    return 0.3048;
  }
  return unit == kSurveyFoot ? 1200.0 / 3937 : 1;
}

/// Where the samples lie, in the file's own units.
struct Placement {
  double east_per_column = 0;
  double north_per_row = 0;
  double north_of_first_row = 0;
};

std::optional<Placement> read_placement(TIFF* file) {
  const auto scale = tag_values<double>(file, kPixelScaleTag, TIFF_DOUBLE);
  const auto tie = tag_values<double>(file, kTiePointTag, TIFF_DOUBLE);
  if (scale.size() >= 2) {
    return Placement{scale[0], -scale[1], tie.size() >= 6 ? tie[4] + tie[1] * scale[1] : 0};
  }
  const auto matrix = tag_values<double>(file, kTransformationTag, TIFF_DOUBLE);
  if (matrix.size() == 16) {
    const auto length = [](double main, double skew) {
      return std::copysign(std::sqrt(main * main + skew * skew), main);
    };
    return Placement{length(matrix[0], matrix[4]), length(matrix[5], matrix[1]), matrix[7]};
  }
  return std::nullopt;
}

CellSize cell_in_metres(TIFF* file, const Placement& placement, int rows) {
  const double east = std::abs(placement.east_per_column);
  const double south = std::abs(placement.north_per_row);
  const double middle = placement.north_of_first_row + placement.north_per_row * rows / 2;
  const std::optional<int> model = geo_key(file, kModelTypeKey);
  const bool looks_like_degrees = east < kCellsInDegreesBelow && std::abs(middle) <= 90;
  if (model ? model == kGeographicModel : looks_like_degrees) {
    return cell_of_degrees(east, south, middle);
  }
  double metres = metres_in_unit(geo_key(file, kLinearUnitKey));
  if (geo_key(file, kProjectionKey) == kWebMercator) {
    metres /= web_mercator_stretch(middle);
  }
  return {east * metres, south * metres};
}

std::string_view tag_text(TIFF* file, std::uint32_t tag) {
  const auto letters = tag_values<char>(file, tag, TIFF_ASCII);
  return {letters.data(), letters.size()};
}

std::optional<double> leading_number(std::string_view text) {
  text.remove_prefix(std::min(text.size(), text.find_first_not_of(" +")));
  double value = 0;
  const bool read = std::from_chars(text.begin(), text.end(), value).ec == std::errc{};
  return read ? std::optional(value) : std::nullopt;
}

/// GDAL writes a band's scale and offset as <Item name="SCALE" sample="0" role="scale">0.1</Item>.
std::optional<double> band_property(TIFF* file, std::string_view role) {
  constexpr double kWildest = 1e6;
  const std::string_view text = tag_text(file, kMetadataTag);
  const std::size_t opened = text.find('>', text.find(role));
  const std::optional<double> value =
      opened == std::string_view::npos ? std::nullopt : leading_number(text.substr(opened + 1));
  return value && std::abs(*value) < kWildest ? value : std::nullopt;
}

}  // namespace

GeoTags read_geo_tags(TIFF* file, int rows) {
  const double unit_m = metres_in_unit(geo_key(file, kVerticalUnitKey));
  const double scale = band_property(file, R"(role="scale")").value_or(1);
  GeoTags tags{.metres_per_unit = unit_m * (scale > 0 ? scale : 1),
               .zero_m = unit_m * band_property(file, R"(role="offset")").value_or(0),
               .no_data = leading_number(tag_text(file, kNoDataTag))};
  if (const std::optional<Placement> placement = read_placement(file)) {
    const CellSize cell = cell_in_metres(file, *placement, rows);
    tags.cell = if_plausible(cell);
    tags.rows_run_north = placement->north_per_row > 0;
    tags.columns_run_west = placement->east_per_column < 0;
  }
  return tags;
}

}  // namespace inglewold
