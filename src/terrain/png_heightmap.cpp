#include <png.h>

#include <csetjmp>
#include <fstream>
#include <memory>

#include "core/input_error.hpp"
#include "core/text.hpp"
#include "terrain/heightmap.hpp"

namespace inglewold {
namespace {

/// One pixel after libpng's conversions: grey and alpha, each of one byte or of two.
float sample_of(const png_byte* pixel, int bytes_per_value) {
  const auto value = [&](const png_byte* bytes) {
    return bytes_per_value == 1 ? bytes[0] : bytes[0] * 256 + bytes[1];
  };
  const bool transparent = value(pixel + bytes_per_value) == 0;
  return transparent ? kHole : static_cast<float>(value(pixel));
}

class PngReader {
 public:
  explicit PngReader(const std::filesystem::path& path)
      : path_(path),
        file_(path, std::ios::binary),
        png_(png_create_read_struct(PNG_LIBPNG_VER_STRING, this, on_error, on_warning)),
        info_(png_create_info_struct(png_)) {
    png_set_read_fn(png_, this, on_read);
  }
  PngReader(const PngReader&) = delete;
  PngReader& operator=(const PngReader&) = delete;
  ~PngReader() { png_destroy_read_struct(&png_, &info_, nullptr); }

  Grid<float> read() {
    guarded([this] { read_header(); });
    const Tile size = checked_heightmap_size(path_, png_get_image_width(png_, info_),
                                             png_get_image_height(png_, info_));
    guarded([this] { ask_for_grey_and_alpha(); });

    // Left unwritten, so that a cut file with a huge header never touches this memory.
    const std::size_t row_bytes = png_get_rowbytes(png_, info_);
    // NOLINTNEXTLINE(modernize-avoid-c-arrays)
    const auto pixels = std::make_unique_for_overwrite<png_byte[]>(row_bytes * size.y);
    std::vector<png_byte*> rows(size.y);
    for (std::size_t y = 0; y < rows.size(); ++y) {
      rows[y] = &pixels[y * row_bytes];
    }
    guarded([&] {
      png_read_image(png_, rows.data());
      png_read_end(png_, nullptr);
    });

    const int bytes_per_value = png_get_bit_depth(png_, info_) / 8;
    Grid<float> samples(size);
    for (const Tile at : samples.bounds()) {
      samples[at] =
          sample_of(rows[at.y] + std::ptrdiff_t{2} * at.x * bytes_per_value, bytes_per_value);
    }
    return samples;
  }

 private:
  /// libpng leaves by longjmp, so `calls` must own nothing that has a destructor.
  template <class Calls>
  void guarded(Calls calls) {
    if (setjmp(png_jmpbuf(png_)) != 0) {
      throw InputError(say("{}: byte {}", path_.string(), bytes_read_),
                       file_ ? say("the PNG is damaged: {}", error_) : say("the PNG is cut short"));
    }
    calls();
  }

  void read_header() {
    // The limit on size is ours to apply, with a clearer message.
    png_set_user_limits(png_, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    png_read_info(png_, info_);
  }

  void ask_for_grey_and_alpha() {
    // Values are heights, not light: no gamma may touch them, whatever the file says.
    png_set_gamma_fixed(png_, PNG_FP_1, PNG_FP_1);
    png_set_expand(png_);
    png_set_rgb_to_gray_fixed(png_, PNG_ERROR_ACTION_NONE, -1, -1);
    png_set_add_alpha(png_, UINT16_MAX, PNG_FILLER_AFTER);
    png_set_interlace_handling(png_);
    png_read_update_info(png_, info_);
  }

  static void on_read(png_struct* png, png_byte* bytes, std::size_t count) {
    auto& reader = *static_cast<PngReader*>(png_get_io_ptr(png));
    reader.file_.read(reinterpret_cast<char*>(bytes), static_cast<std::streamsize>(count));
    reader.bytes_read_ += reader.file_.gcount();
    if (!reader.file_) {
      png_error(png, "");
    }
  }

  static void on_error(png_struct* png, const char* message) {
    static_cast<PngReader*>(png_get_error_ptr(png))->error_ = message;
    png_longjmp(png, 1);
  }

  /// Warnings are about colour profiles and comments, which do not bear on heights.
  static void on_warning(png_struct* /*png*/, const char* /*message*/) {}

  std::filesystem::path path_;
  std::ifstream file_;
  std::int64_t bytes_read_ = 0;
  std::string error_;
  png_struct* png_;
  png_info* info_;
};

}  // namespace

Heightmap read_png_heightmap(const std::filesystem::path& path) {
  return {.samples = PngReader(path).read()};
}

}  // namespace inglewold
