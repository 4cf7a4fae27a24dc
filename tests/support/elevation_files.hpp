#pragma once

#include <png.h>
#include <tiffio.h>

#include <array>
#include <cstdio>
#include <filesystem>
#include <functional>
#include <string>
#include <type_traits>
#include <vector>

#include "core/tile.hpp"

namespace inglewold {

using HeightFunction = std::function<double(Tile)>;

struct PngShape {
  Tile size;
  int bits = 16;
  int colour_type = PNG_COLOR_TYPE_GRAY;
  int interlace = PNG_INTERLACE_NONE;
};

/// With an alpha channel, a negative height is written as transparent.
inline std::filesystem::path write_png_heights(const std::filesystem::path& path,
                                               const PngShape& shape,
                                               const HeightFunction& height) {
  std::FILE* file = std::fopen(path.c_str(), "wb");
  png_struct* png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
  png_info* info = png_create_info_struct(png);
  png_init_io(png, file);
  png_set_IHDR(png, info, shape.size.x, shape.size.y, shape.bits, shape.colour_type,
               shape.interlace, 0, 0);
  png_set_gAMA(png, info, 0.45455);
  const int channels = png_get_channels(png, info);
  std::vector<std::vector<png_byte>> rows(shape.size.y);
  for (const Tile at : TileRect{{}, shape.size}) {
    for (int channel = 0; channel < channels; ++channel) {
      const bool alpha = channels % 2 == 0 && channel == channels - 1;
      const int opacity = height(at) < 0 ? 0 : UINT16_MAX;
      const int value = alpha ? opacity : static_cast<int>(height(at));
      if (shape.bits == 16) {
        rows[at.y].push_back(value / 256);
      }
      rows[at.y].push_back(value % 256);
    }
  }
  std::vector<png_byte*> pointers(rows.size());
  std::ranges::transform(rows, pointers.begin(), [](auto& row) { return row.data(); });
  png_set_rows(png, info, pointers.data());
  png_write_png(png, info, PNG_TRANSFORM_IDENTITY, nullptr);
  png_destroy_write_struct(&png, &info);
  static_cast<void>(std::fclose(file));
  return path;
}

struct TiffShape {
  Tile size;
  double cell = 10;  ///< Negative: the rows run north.
  double north = 5'000'000;
  bool degrees = false;
  std::string no_data;
  bool tiled = false;
  int compression = COMPRESSION_NONE;
  const char* mode = "w";
  std::string metadata;
};

inline void write_geo_tags(TIFF* file, const TiffShape& shape) {
  static std::string name = "geo";
  static const std::array<TIFFFieldInfo, 5> kFields{{
      {33550, -1, -1, TIFF_DOUBLE, FIELD_CUSTOM, 1, 1, name.data()},
      {33922, -1, -1, TIFF_DOUBLE, FIELD_CUSTOM, 1, 1, name.data()},
      {34735, -1, -1, TIFF_SHORT, FIELD_CUSTOM, 1, 1, name.data()},
      {42112, -1, -1, TIFF_ASCII, FIELD_CUSTOM, 1, 0, name.data()},
      {42113, -1, -1, TIFF_ASCII, FIELD_CUSTOM, 1, 0, name.data()},
  }};
  TIFFMergeFieldInfo(file, kFields.data(), kFields.size());
  const std::array<double, 3> scale{std::abs(shape.cell), shape.cell, 0};
  const std::array<double, 6> tie{0, 0, 0, 7, shape.north, 0};
  const std::uint16_t model = shape.degrees ? 2 : 1;
  const std::array<std::uint16_t, 8> keys{1, 1, 0, 1, 1024, 0, 1, model};
  TIFFSetField(file, 33550, 3, scale.data());
  TIFFSetField(file, 33922, 6, tie.data());
  TIFFSetField(file, 34735, 8, keys.data());
  if (!shape.metadata.empty()) {
    TIFFSetField(file, 42112, shape.metadata.c_str());
  }
  if (!shape.no_data.empty()) {
    TIFFSetField(file, 42113, shape.no_data.c_str());
  }
}

template <class Sample>
std::filesystem::path write_tiff_heights(const std::filesystem::path& path, const TiffShape& shape,
                                         const HeightFunction& height) {
  TIFF* file = TIFFOpen(path.c_str(), shape.mode);
  const int integer_format = std::is_signed_v<Sample> ? SAMPLEFORMAT_INT : SAMPLEFORMAT_UINT;
  TIFFSetField(file, TIFFTAG_IMAGEWIDTH, shape.size.x);
  TIFFSetField(file, TIFFTAG_IMAGELENGTH, shape.size.y);
  TIFFSetField(file, TIFFTAG_BITSPERSAMPLE, static_cast<int>(8 * sizeof(Sample)));
  TIFFSetField(file, TIFFTAG_SAMPLEFORMAT,
               std::is_integral_v<Sample> ? integer_format : SAMPLEFORMAT_IEEEFP);
  TIFFSetField(file, TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_MINISBLACK);
  TIFFSetField(file, TIFFTAG_COMPRESSION, shape.compression);
  write_geo_tags(file, shape);
  const Tile block{shape.tiled ? 16 : shape.size.x, 16};
  TIFFSetField(file, shape.tiled ? TIFFTAG_TILELENGTH : TIFFTAG_ROWSPERSTRIP, block.y);
  if (shape.tiled) {
    TIFFSetField(file, TIFFTAG_TILEWIDTH, block.x);
  }
  const auto write = shape.tiled ? TIFFWriteEncodedTile : TIFFWriteEncodedStrip;
  int number = 0;
  for (const Tile place :
       TileRect{{}, {(shape.size.x + block.x - 1) / block.x, (shape.size.y + 15) / 16}}) {
    const Tile corner{place.x * block.x, place.y * block.y};
    const TileRect area{corner, corner + block};
    std::vector<Sample> samples;
    for (const Tile at : shape.tiled ? area : area.clipped({{}, shape.size})) {
      samples.push_back(static_cast<Sample>(height(at)));
    }
    write(file, number++, samples.data(), static_cast<tmsize_t>(samples.size() * sizeof(Sample)));
  }
  TIFFClose(file);
  return path;
}

}  // namespace inglewold
