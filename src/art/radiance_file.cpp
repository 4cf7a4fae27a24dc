#include "art/radiance_file.hpp"

#include <stb_image.h>

#include <span>

#include "core/input_error.hpp"
#include "core/text.hpp"

namespace inglewold {
namespace {

using RadianceBytes = std::span<const stbi_uc>;

constexpr std::size_t kRgbeBytes = 4;
constexpr int kLeastPackedWidth = 8;

/// What follows the header, its empty line and the line of the size.
RadianceBytes radiance_rows(std::string_view file) {
  const std::size_t header_end = file.find("\n\n");
  const std::size_t size_end =
      header_end == std::string_view::npos ? header_end : file.find('\n', header_end + 2);
  // stb takes a zero byte for the end of a line, and would look for the rows elsewhere.
  const bool is_sound = size_end < file.find('\0');
  file.remove_prefix(is_sound ? size_end + 1 : file.size());
  return {reinterpret_cast<const stbi_uc*>(file.data()), file.size()};
}

bool begins_packed_row(RadianceBytes rows) {
  return rows.size() >= kRgbeBytes && rows[0] == 2 && rows[1] == 2 && rows[2] < 128;
}

/// Passes over the runs of one channel of a row. False unless they fill it exactly.
bool skip_radiance_runs(RadianceBytes& rows, int width) {
  constexpr int kRepeated = 128;
  while (width > 0 && !rows.empty()) {
    const bool repeats = rows[0] > kRepeated;
    const int texels = repeats ? rows[0] - kRepeated : rows[0];
    const std::size_t length = repeats ? 2 : 1 + texels;
    if (texels == 0 || length > rows.size()) {
      return false;
    }
    rows = rows.subspan(length);
    width -= texels;
  }
  return width == 0;
}

/// Given a file that is cut short, stb before version 2.28 never returns or makes texels up.
bool holds_every_row(RadianceBytes rows, Tile size) {
  if (size.x < kLeastPackedWidth || !begins_packed_row(rows)) {
    return rows.size() >= kRgbeBytes * size.x * size.y;
  }
  for (int row = 0; row < size.y; ++row) {
    if (!begins_packed_row(rows)) {
      return false;
    }
    rows = rows.subspan(kRgbeBytes);
    for (std::size_t channel = 0; channel < kRgbeBytes; ++channel) {
      if (!skip_radiance_runs(rows, size.x)) {
        return false;
      }
    }
  }
  return true;
}

}  // namespace

RadiancePicture::RadiancePicture(std::string_view bytes, int longest_side, int most_texels,
                                 const std::string& place)
    : channels_(nullptr, stbi_image_free) {
  const auto* start = reinterpret_cast<const stbi_uc*>(bytes.data());
  const auto length = static_cast<int>(bytes.size());
  int channels = 0;
  if (stbi_is_hdr_from_memory(start, length) == 0 ||
      stbi_info_from_memory(start, length, &size_.x, &size_.y, &channels) == 0 ||
      std::min(size_.x, size_.y) < 1) {
    throw InputError(place, say("is not a Radiance picture with FORMAT=32-bit_rle_rgbe and a size "
                                "of the form -Y height +X width"));
  }
  if (std::max(size_.x, size_.y) > longest_side || std::int64_t{size_.x} * size_.y > most_texels) {
    throw InputError(place, say("is {} by {} texels; the limit is {} a side and {} in all", size_.x,
                                size_.y, longest_side, most_texels));
  }
  Tile decoded;
  if (holds_every_row(radiance_rows(bytes), size_)) {
    channels_.reset(
        stbi_loadf_from_memory(start, length, &decoded.x, &decoded.y, &channels, STBI_rgb));
  }
  if (channels_ == nullptr || decoded != size_) {
    throw InputError(place, say("is a Radiance picture that is cut short or broken"));
  }
}

}  // namespace inglewold
