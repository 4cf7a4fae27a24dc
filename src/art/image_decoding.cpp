#include "art/image_decoding.hpp"

#include <png.h>
#include <stb_image.h>

#include <algorithm>
#include <memory>
#include <numeric>
#include <span>

#include "core/input_error.hpp"
#include "core/text.hpp"

namespace inglewold {
namespace {

struct ImageAllowance {
  int longest_side;
  std::int64_t most_texels;
  std::string place;

  [[nodiscard]] Image blank(std::int64_t width, std::int64_t height) const {
    if (std::max(width, height) > longest_side) {
      throw InputError(
          place, say("is {} by {} texels; the limit is {} a side", width, height, longest_side));
    }
    if (width * height > most_texels) {
      throw InputError(place, say("is {} by {} texels, and the images before it leave room for {}",
                                  width, height, most_texels));
    }
    return Image({static_cast<int>(width), static_cast<int>(height)});
  }
};

Image decode_png(std::string_view bytes, const ImageAllowance& allowance) {
  png_image png{.version = PNG_IMAGE_VERSION};
  const std::unique_ptr<png_image, decltype(&png_image_free)> reading(&png, png_image_free);
  if (png_image_begin_read_from_memory(&png, bytes.data(), bytes.size()) != 0) {
    Image image = allowance.blank(png.width, png.height);
    png.format = PNG_FORMAT_RGBA;
    png.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
    if (png_image_finish_read(&png, nullptr, image.cells().data(), 0, nullptr) != 0) {
      return image;
    }
  }
  throw InputError(allowance.place, say("is a broken PNG: {}", printable(png.message)));
}

using JpegBytes = std::span<const stbi_uc>;

bool huffman_tables_fit(JpegBytes segment) {
  constexpr std::size_t kHeaderBytes = 17;
  constexpr std::size_t kMostCodes = 256;
  while (segment.size() >= kHeaderBytes) {
    const std::size_t codes =
        std::accumulate(segment.begin() + 1, segment.begin() + kHeaderBytes, std::size_t{0});
    if (codes > kMostCodes || kHeaderBytes + codes > segment.size()) {
      return false;
    }
    segment = segment.subspan(kHeaderBytes + codes);
  }
  return segment.empty();
}

/// Before version 2.28, stb writes past the end of a Huffman table that has too many codes.
bool is_safe_for_stb(JpegBytes bytes) {
  constexpr stbi_uc kMarker = 0xff;
  constexpr stbi_uc kHuffmanTables = 0xc4;
  constexpr stbi_uc kFirstRestart = 0xd0;
  constexpr stbi_uc kEndOfImage = 0xd9;
  while (bytes.size() >= 4 && (bytes[0] != kMarker || bytes[1] != kEndOfImage)) {
    const stbi_uc kind = bytes[1];
    const bool has_length = bytes[0] == kMarker && kind != 0 && kind != kMarker &&
                            (kind < kFirstRestart || kind > kEndOfImage);
    const std::size_t length = has_length ? 2 + 256U * bytes[2] + bytes[3] : 1;
    if (has_length &&
        (length < 4 || length > bytes.size() ||
         (kind == kHuffmanTables && !huffman_tables_fit(bytes.subspan(4, length - 4))))) {
      return false;
    }
    bytes = bytes.subspan(length);
  }
  return true;
}

Image decode_jpeg(JpegBytes bytes, const ImageAllowance& allowance) {
  const auto length = static_cast<int>(bytes.size());
  Tile size;
  int channels = 0;
  if (is_safe_for_stb(bytes) &&
      stbi_info_from_memory(bytes.data(), length, &size.x, &size.y, &channels) != 0) {
    Image image = allowance.blank(size.x, size.y);
    const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> texels(
        stbi_load_from_memory(bytes.data(), length, &size.x, &size.y, &channels, STBI_rgb_alpha),
        stbi_image_free);
    if (texels != nullptr && size == image.size()) {
      std::copy_n(reinterpret_cast<const glm::u8vec4*>(texels.get()), image.cells().size(),
                  image.cells().begin());
      return image;
    }
  }
  throw InputError(allowance.place, say("is a broken JPEG, or one of a rare kind"));
}

}  // namespace

Image decode_image(std::string_view bytes, int longest_side, std::int64_t most_texels,
                   const std::string& place) {
  const ImageAllowance allowance{longest_side, most_texels, place};
  if (bytes.starts_with("\x89PNG")) {
    return decode_png(bytes, allowance);
  }
  if (bytes.starts_with("\xff\xd8")) {
    return decode_jpeg({reinterpret_cast<const stbi_uc*>(bytes.data()), bytes.size()}, allowance);
  }
  throw InputError(place, say("is neither a PNG nor a JPEG"));
}

Image shrunk_to_fit(Image image, int longest_side) {
  while (std::max(image.size().x, image.size().y) > longest_side) {
    Image half({(image.size().x + 1) / 2, (image.size().y + 1) / 2});
    for (const Tile texel : half.bounds()) {
      glm::ivec4 sum(2);
      for (const Tile step : TileRect{{}, {2, 2}}) {
        sum += glm::ivec4(image.clamped(texel + texel + step));
      }
      half[texel] = sum / 4;
    }
    image = std::move(half);
  }
  return image;
}

}  // namespace inglewold
