#include "art/image.hpp"

#include <png.h>

#include "core/assert.hpp"
#include "core/files.hpp"

namespace inglewold {

std::string encode_png(const Image& image) {
  std::vector<png_byte> colours;
  colours.reserve(image.cells().size() * 3);
  for (const glm::u8vec4& pixel : image.cells()) {
    colours.insert(colours.end(), {pixel.r, pixel.g, pixel.b});
  }
  png_image png{.version = PNG_IMAGE_VERSION,
                .width = static_cast<png_uint_32>(image.size().x),
                .height = static_cast<png_uint_32>(image.size().y),
                .format = PNG_FORMAT_RGB};
  png_alloc_size_t length = PNG_IMAGE_PNG_SIZE_MAX(png);
  std::string bytes(length, '\0');
  const int encoded =
      png_image_write_to_memory(&png, bytes.data(), &length, 0, colours.data(), 0, nullptr);
  INGLEWOLD_ASSERT(encoded != 0);
  bytes.resize(length);
  return bytes;
}

void write_png(const std::filesystem::path& path, const Image& image) {
  write_file_atomically(path, encode_png(image));
}

}  // namespace inglewold
