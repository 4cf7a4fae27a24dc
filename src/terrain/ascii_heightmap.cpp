// ESRI ASCII grids: a few keys with a number each, and then the samples from the north-west.

#include <array>
#include <cmath>
#include <map>

#include "core/files.hpp"
#include "core/input_error.hpp"
#include "core/parse_number.hpp"
#include "core/text.hpp"
#include "terrain/heightmap.hpp"

namespace inglewold {
namespace {

constexpr std::size_t kAsciiHeaderBytes = 1U << 16U;
constexpr std::size_t kMostBytesPerAsciiSample = 64;
constexpr std::array<std::string_view, 10> kAsciiGridKeys{
    "ncols",     "nrows",    "xllcorner", "yllcorner", "xllcenter",
    "yllcenter", "cellsize", "dx",        "dy",        "nodata_value"};

/// NaN for the words that tools write for no data. A decimal comma is read as a point.
std::optional<double> ascii_grid_number(std::string_view word) {
  std::string pointed;
  if (std::ranges::count(word, ',') == 1) {
    pointed = word;
    std::ranges::replace(pointed, ',', '.');
    word = pointed;
  }
  word.remove_prefix(word.starts_with('+') ? 1 : 0);
  if (const std::optional<double> value = parse_number<double>(word)) {
    return value;
  }
  return word == "*" || ascii_lower_case(word) == "null" ? std::optional<double>(kHole)
                                                         : std::nullopt;
}

class AsciiGridReader {
 public:
  AsciiGridReader(std::filesystem::path path, std::string_view text)
      : path_(std::move(path)), unread_(text) {
    advance();
  }

  Tile read_header() {
    for (; !word_.empty() && !ascii_grid_number(word_); advance()) {
      const std::string key = ascii_lower_case(word_);
      if (std::ranges::find(kAsciiGridKeys, key) == kAsciiGridKeys.end()) {
        const std::vector<std::string> keys(kAsciiGridKeys.begin(), kAsciiGridKeys.end());
        fail(unknown_name(tr("key"), ascii_lower_case(quoted_word()), keys));
      }
      advance();
      header_[key] = number();
    }
    const std::uint32_t columns = count_of("ncols");
    return checked_heightmap_size(path_, columns, count_of("nrows"));
  }

  Heightmap read() {
    const Tile size = read_header();
    const std::size_t wanted = static_cast<std::size_t>(size.x) * size.y;
    // Counted first, so that a header alone cannot ask for a gigabyte.
    const bool could_be_whole = word_.size() + unread_.size() >= 2 * wanted - 1;
    Heightmap map{Grid<float>(could_be_whole ? size : Tile{}), cell_size(size), 1};
    const std::optional<double> no_data = value_of({"nodata_value"});
    for (std::size_t count = 0; count < wanted; ++count, advance()) {
      if (word_.empty()) {
        fail(say("the grid is cut short: it ends after {} of its {} × {} samples", count, size.x,
                 size.y));
      }
      const float sample = sample_or_hole(number(), no_data);
      if (could_be_whole) {
        map.samples.cells()[count] = sample;
      }
    }
    if (!word_.empty()) {
      fail(say("there is more after its {} × {} samples: \"{}\"", size.x, size.y, quoted_word()));
    }
    return map;
  }

 private:
  /// Control characters part words as spaces do: DOS ends a file with one.
  void advance() {
    const auto is_space = [](char letter) { return static_cast<unsigned char>(letter) <= ' '; };
    int lines_passed = 0;
    for (; !unread_.empty() && is_space(unread_[0]); unread_.remove_prefix(1)) {
      lines_passed +=
          unread_[0] == '\n' || (unread_[0] == '\r' && !unread_.starts_with("\r\n")) ? 1 : 0;
    }
    word_ = {unread_.begin(), std::ranges::find_if(unread_, is_space)};
    unread_.remove_prefix(word_.size());
    line_ += word_.empty() ? 0 : lines_passed;
  }

  [[noreturn]] void fail(const std::string& cause) const {
    throw InputError(say("{}:{}", path_.string(), line_), cause);
  }

  [[nodiscard]] std::string quoted_word() const { return printable(word_.substr(0, 24)); }

  [[nodiscard]] double number() const {
    const std::optional<double> value = ascii_grid_number(word_);
    if (!value) {
      fail(word_.empty() ? say("the grid is cut short, in its header")
                         : say("\"{}\" is not a number", quoted_word()));
    }
    return *value;
  }

  /// Of the first of the keys that the header has.
  [[nodiscard]] std::optional<double> value_of(std::initializer_list<const char*> keys) const {
    for (const char* key : keys) {
      if (const auto found = header_.find(key); found != header_.end()) {
        return found->second;
      }
    }
    return std::nullopt;
  }

  [[nodiscard]] std::uint32_t count_of(const char* key) const {
    const double count = value_of({key}).value_or(-1);
    if (count < 0 || count != std::floor(count)) {
      fail(say("the header needs \"{}\" with a whole number", key));
    }
    return static_cast<std::uint32_t>(std::min<double>(count, UINT32_MAX));
  }

  [[nodiscard]] std::optional<CellSize> cell_size(Tile size) const {
    const std::optional<double> east = value_of({"dx", "cellsize"});
    const std::optional<double> south = value_of({"dy", "cellsize"});
    if (!east || !south) {
      return std::nullopt;
    }
    if (!(*east > 0) || !(*south > 0)) {
      fail(say("the header's cell size must be above 0"));
    }
    const double longitude = value_of({"xllcorner", "xllcenter"}).value_or(kHole);
    const double latitude =
        value_of({"yllcorner", "yllcenter"}).value_or(kHole) + *south * size.y / 2;
    const bool in_degrees = std::max(*east, *south) < kCellsInDegreesBelow &&
                            std::abs(longitude) <= 360 && std::abs(latitude) <= 90;
    return if_plausible(in_degrees ? cell_of_degrees(*east, *south, latitude)
                                   : CellSize{*east, *south});
  }

  std::filesystem::path path_;
  std::string_view unread_;
  std::string_view word_;  ///< Empty at the end.
  std::int64_t line_ = 1;
  std::map<std::string, double> header_;
};

}  // namespace

bool begins_an_ascii_grid(std::string_view start) {
  const std::string text = ascii_lower_case(as_utf8(std::string(start)));
  return text.find("ncols") != std::string::npos || text.find("nrows") != std::string::npos;
}

Heightmap read_ascii_heightmap(const std::filesystem::path& path) {
  // The header is judged before a file of any size is read.
  const std::string start = as_utf8(read_file_start(path, kAsciiHeaderBytes));
  const Tile size = AsciiGridReader(path, start).read_header();
  const std::string text =
      read_text_file(path, kAsciiHeaderBytes + kMostBytesPerAsciiSample * size.x * size.y);
  return AsciiGridReader(path, text).read();
}

}  // namespace inglewold
