#include <tiffio.h>

#include <array>
#include <cstdio>
#include <cstring>
#include <memory>

#include "core/input_error.hpp"
#include "core/text.hpp"
#include "terrain/geotiff_tags.hpp"
#include "terrain/heightmap.hpp"

namespace inglewold {
namespace {

constexpr std::int64_t kLargestBlockBytes = std::int64_t{2} << 30;

using SampleDecoder = double (*)(const std::byte*);

template <class Number>
double decode(const std::byte* bytes) {
  Number value{};
  std::memcpy(&value, bytes, sizeof value);
  return static_cast<double>(value);
}

struct SampleType {
  int format;
  int bits;
  SampleDecoder decoder;
};

constexpr std::array<SampleType, 10> kSampleTypes{{
    {SAMPLEFORMAT_UINT, 8, decode<std::uint8_t>},
    {SAMPLEFORMAT_UINT, 16, decode<std::uint16_t>},
    {SAMPLEFORMAT_UINT, 32, decode<std::uint32_t>},
    {SAMPLEFORMAT_UINT, 64, decode<std::uint64_t>},
    {SAMPLEFORMAT_INT, 8, decode<std::int8_t>},
    {SAMPLEFORMAT_INT, 16, decode<std::int16_t>},
    {SAMPLEFORMAT_INT, 32, decode<std::int32_t>},
    {SAMPLEFORMAT_INT, 64, decode<std::int64_t>},
    {SAMPLEFORMAT_IEEEFP, 32, decode<float>},
    {SAMPLEFORMAT_IEEEFP, 64, decode<double>},
}};

/// Reads the first band of the first image, which is stored in blocks: strips or tiles.
class TiffReader {
 public:
  explicit TiffReader(const std::filesystem::path& path) : path_(path) {
    const std::unique_ptr<TIFFOpenOptions, decltype(&TIFFOpenOptionsFree)> options(
        TIFFOpenOptionsAlloc(), TIFFOpenOptionsFree);
    TIFFOpenOptionsSetErrorHandlerExtR(options.get(), keep_first_message, &error_);
    TIFFOpenOptionsSetWarningHandlerExtR(options.get(), keep_if_unreadable, &error_);
    TIFFOpenOptionsSetMaxSingleMemAlloc(options.get(), kLargestBlockBytes);
    // "m": a mapped file that shrinks while it is read would kill the process.
    file_.reset(TIFFOpenExt(path.c_str(), "rm", options.get()));
    if (!file_ || !error_.empty()) {
      fail(tr("header"), say("the TIFF is cut short or damaged ({})", error_));
    }
  }

  Heightmap read() {
    size_ = checked_heightmap_size(path_, field<std::uint32_t>(TIFFTAG_IMAGEWIDTH),
                                   field<std::uint32_t>(TIFFTAG_IMAGELENGTH));
    read_layout();
    tags_ = read_geo_tags(file_.get(), size_.y);
    const int blocks_across = (size_.x + block_size_.x - 1) / block_size_.x;
    const int blocks_down = (size_.y + block_size_.y - 1) / block_size_.y;
    refuse_if_cut(blocks_across * blocks_down);

    Heightmap map{.samples = Grid<float>(size_, kHole), .cell = tags_.cell};
    for (const Tile block : TileRect{{}, {blocks_across, blocks_down}}) {
      read_block(block.y * blocks_across + block.x,
                 {block.x * block_size_.x, block.y * block_size_.y}, map.samples);
    }
    // A paint program's TIFF holds shades, and nothing says what they stand for.
    if (tags_.cell || field<std::uint16_t>(TIFFTAG_SAMPLEFORMAT) == SAMPLEFORMAT_INT) {
      map.metres_per_unit = tags_.metres_per_unit;
      map.zero_m = tags_.zero_m;
    }
    return map;
  }

 private:
  static int keep_first_message(TIFF* /*file*/, void* kept, const char* /*module*/,
                                const char* format, va_list arguments) {
    std::string& message = *static_cast<std::string*>(kept);
    std::array<char, 256> text{};
    if (message.empty() && std::vsnprintf(text.data(), text.size(), format, arguments) > 0) {
      message = text.data();
    }
    return 1;
  }

  /// libtiff only warns of a tag that is cut off, but without its scale the land would be wrong.
  static int keep_if_unreadable(TIFF* file, void* kept, const char* module, const char* format,
                                va_list arguments) {
    const bool unreadable = std::string_view(format).starts_with("IO error");
    return unreadable ? keep_first_message(file, kept, module, format, arguments) : 1;
  }

  [[noreturn]] void fail(const std::string& place, const std::string& cause) const {
    throw InputError(fmt::format("{}: {}", path_.string(), place), cause);
  }

  template <class Value>
  Value field(std::uint32_t tag) {
    Value value = 0;
    TIFFGetFieldDefaulted(file_.get(), tag, &value);
    return value;
  }

  void read_layout() {
    const int format = field<std::uint16_t>(TIFFTAG_SAMPLEFORMAT);
    const int bits = field<std::uint16_t>(TIFFTAG_BITSPERSAMPLE);
    const auto* type = std::ranges::find_if(kSampleTypes, [&](const SampleType& known) {
      return known.format == format && known.bits == bits;
    });
    const int colour_model = field<std::uint16_t>(TIFFTAG_PHOTOMETRIC);
    if (type == kSampleTypes.end() || colour_model > PHOTOMETRIC_PALETTE) {
      fail(tr("header"), say("its {}-bit samples are not heights: they must be plain integers of 8 "
                             "to 64 bits, or floats of 32 or 64",
                             bits));
    }
    decoder_ = type->decoder;
    const bool interleaved = field<std::uint16_t>(TIFFTAG_PLANARCONFIG) == PLANARCONFIG_CONTIG;
    pixel_bytes_ = bits / 8 * (interleaved ? field<std::uint16_t>(TIFFTAG_SAMPLESPERPIXEL) : 1);

    tiled_ = TIFFIsTiled(file_.get()) != 0;
    const std::int64_t width = tiled_ ? field<std::uint32_t>(TIFFTAG_TILEWIDTH) : size_.x;
    const std::int64_t height =
        tiled_ ? field<std::uint32_t>(TIFFTAG_TILELENGTH)
               : std::min<std::uint32_t>(size_.y, field<std::uint32_t>(TIFFTAG_ROWSPERSTRIP));
    if (std::min(width, height) < 1 || std::max(width, height) > kMaxHeightmapSamples ||
        width * height * pixel_bytes_ > kLargestBlockBytes) {
      fail(tr("header"),
           say("its blocks of {} × {} samples are of an impossible size", width, height));
    }
    block_size_ = {static_cast<int>(width), static_cast<int>(height)};
  }

  /// Before the samples are allocated, so that a short file with a huge header costs nothing.
  void refuse_if_cut(int blocks) {
    const std::uint64_t file_bytes = std::filesystem::file_size(path_);
    for (int block = 0; block < blocks; ++block) {
      const std::uint64_t offset = TIFFGetStrileOffset(file_.get(), block);
      if (offset > file_bytes || TIFFGetStrileByteCount(file_.get(), block) > file_bytes - offset) {
        fail(say("byte {}", file_bytes),
             say("the TIFF is cut short, in block {} of {}", block + 1, blocks));
      }
    }
  }

  void read_block(int block, Tile corner, Grid<float>& samples) {
    if (TIFFGetStrileByteCount(file_.get(), block) == 0) {
      return;  // A sparse file leaves out the blocks that are all holes.
    }
    const TileRect area = TileRect{corner, corner + block_size_}.clipped(samples.bounds());
    const std::ptrdiff_t row_bytes = pixel_bytes_ * block_size_.x;
    const std::ptrdiff_t bytes = row_bytes * (tiled_ ? block_size_.y : area.height());
    buffer_.resize(bytes);
    const auto read_encoded = tiled_ ? TIFFReadEncodedTile : TIFFReadEncodedStrip;
    error_.clear();
    if (read_encoded(file_.get(), block, buffer_.data(), bytes) != bytes) {
      fail(say("byte {}", TIFFGetStrileOffset(file_.get(), block)),
           say("block {} cannot be decoded ({})", block + 1, error_));
    }
    for (const Tile at : area) {
      const Tile local = at - corner;
      const Tile north_up{tags_.columns_run_west ? size_.x - 1 - at.x : at.x,
                          tags_.rows_run_north ? size_.y - 1 - at.y : at.y};
      samples[north_up] = sample_or_hole(
          decoder_(&buffer_[local.y * row_bytes + local.x * pixel_bytes_]), tags_.no_data);
    }
  }

  std::filesystem::path path_;
  std::string error_;
  std::unique_ptr<TIFF, decltype(&TIFFClose)> file_{nullptr, TIFFClose};
  Tile size_;
  Tile block_size_;
  bool tiled_ = false;
  std::ptrdiff_t pixel_bytes_ = 0;
  SampleDecoder decoder_ = nullptr;
  GeoTags tags_;
  std::vector<std::byte> buffer_;
};

}  // namespace

Heightmap read_tiff_heightmap(const std::filesystem::path& path) {
  return TiffReader(path).read();
}

}  // namespace inglewold
